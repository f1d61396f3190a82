package org.cellcolony.ai.observe;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.cellcolony.ai.internal.senses.Targets;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Seen;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.Trait;

/** A table of the nearest cells and bases in sight, nearest first. Rows that are left over are zeros. */
final class NearestObserver implements Observer {
    static final String ALL = "all";

    private static final List<String> KINDS = List.of(ALL, "enemies", "allies", "bases");
    private static final List<String> COLUMNS = FeatureWriter.names(
            ":seen forward left closeness health isResting amount freeSeats isEnemy isAlly isBase isNeutral signal");
    private static final int MOST_ROWS = 256;

    private final int rows;
    private final String kind;
    private final List<String> features;

    NearestObserver(int rows, String kind) {
        this.rows = Range.whole(1, MOST_ROWS).checkInt("nearest: k", rows);
        this.kind = Problems.checkKnown("kind of entity", kind, KINDS);
        String prefix = kind.equals(ALL) ? "nearest" : kind;
        features = IntStream.range(0, rows)
                .boxed()
                .flatMap(row -> COLUMNS.stream().map(column -> prefix + "." + row + "." + column))
                .toList();
    }

    @Override
    public String name() {
        return "nearest-v1(k=" + rows + ", of=" + kind + ")";
    }

    @Override
    public List<String> features() {
        return features;
    }

    @Override
    public List<Integer> shape() {
        return List.of(rows, COLUMNS.size());
    }

    @Override
    public void write(Perception cell, float[] observations, int offset) {
        List<SeenCell> enemies = lists("enemies") ? nearest(cell, cell::enemiesWithin) : List.of();
        List<SeenCell> allies = lists("allies") ? nearest(cell, cell::alliesWithin) : List.of();
        List<SeenFood> bases = lists("bases") ? cell.basesWithin(cell.trait(Trait.FOOD_SIGHT)) : List.of();
        FeatureWriter row = new FeatureWriter(cell, observations, offset);
        int enemy = 0;
        int ally = 0;
        int base = 0;
        while (enemy + ally + base < Math.min(rows, enemies.size() + allies.size() + bases.size())) {
            if (distance(enemies, enemy) <= Math.min(distance(allies, ally), distance(bases, base))) {
                writeCell(enemies.get(enemy++), true, row);
            } else if (distance(allies, ally) <= distance(bases, base)) {
                writeCell(allies.get(ally++), false, row);
            } else {
                writeBase(bases.get(base++), row);
            }
        }
    }

    private boolean lists(String entities) {
        return kind.equals(ALL) || kind.equals(entities);
    }

    /** Widens the search until it has enough, since sorting all that is in sight would cost far more. */
    private List<SeenCell> nearest(Perception cell, DoubleFunction<List<SeenCell>> within) {
        double distance = Targets.TOUCHING * cell.radius();
        while (distance < cell.trait(Trait.ENEMY_SIGHT)
                && within.apply(distance).size() < rows) {
            distance *= 2;
        }
        return within.apply(distance);
    }

    private static double distance(List<? extends Seen> list, int index) {
        return index < list.size() ? list.get(index).distance() : Double.POSITIVE_INFINITY;
    }

    private static void writeCell(SeenCell other, boolean isEnemy, FeatureWriter row) {
        row.putCell(other);
        row.skip(2);
        row.put(isEnemy);
        row.put(!isEnemy);
        row.skip(1);
        row.put(other.isNeutral());
        row.putSignal(other.signal());
    }

    private static void writeBase(SeenFood base, FeatureWriter row) {
        row.putPlace(base);
        row.skip(2);
        row.putStock(base);
        row.skip(2);
        row.put(true);
        row.skip(2);
    }
}
