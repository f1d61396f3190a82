package org.cellcolony.ai.observe;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.senses.Bearing;
import org.cellcolony.ai.internal.senses.Scales;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.Trait;

/**
 * Squares around the cell, in its own axes: the first row is the farthest forward, and the first column the farthest left. The
 * ground and the fields are read at each square's centre.
 */
final class GridObserver implements Observer {
    private static final List<String> CHANNELS = List.of("blocked", "slow", "damage", "allies", "enemies", "food");
    private static final int BLOCKED = 0;
    private static final int SLOW = 1;
    private static final int DAMAGE = 2;
    private static final int ALLIES = 3;
    private static final int ENEMIES = 4;
    private static final int FOOD = 5;
    private static final int LONGEST_SIDE = 31;

    private final int side;
    private final int radii;
    private final List<String> fields;
    private final int area;
    private final List<String> features;

    GridObserver(int side, int radii, List<String> fields) {
        this.side = Range.whole(1, LONGEST_SIDE).checkInt("grid: side", side);
        this.radii = Range.whole(1, 1000).checkInt("grid: square", radii);
        if (side % 2 == 0) {
            throw new InvalidInputException(
                    "grid: side " + side + " is even; give an odd one, so that the cell has the middle square");
        }
        this.fields = List.copyOf(fields);
        area = side * side;
        features = Stream.concat(CHANNELS.stream(), fields.stream().map(field -> "field." + field))
                .flatMap(channel -> IntStream.range(0, area)
                        .mapToObj(square -> "grid." + channel + "." + square / side + "." + square % side))
                .toList();
    }

    @Override
    public String name() {
        return fields.stream()
                .map(field -> ", field=" + field)
                .collect(Collectors.joining("", "grid-v1(side=" + side + ", square=" + radii, ")"));
    }

    @Override
    public List<String> features() {
        return features;
    }

    @Override
    public List<Integer> shape() {
        return List.of(CHANNELS.size() + fields.size(), side, side);
    }

    @Override
    public void write(Perception cell, float[] observations, int offset) {
        Bearing bearing = Bearing.of(cell);
        double width = radii * cell.radius();
        double toCorner = width * side * Math.sqrt(0.5);
        count(cell, bearing, cell.alliesWithin(toCorner), observations, offset + ALLIES * area);
        count(cell, bearing, cell.enemiesWithin(toCorner), observations, offset + ENEMIES * area);
        List<SeenFood> bases = cell.basesWithin(cell.trait(Trait.FOOD_SIGHT));
        for (int square = 0; square < area; square++) {
            int forward = side / 2 - square / side;
            int left = side / 2 - square % side;
            double x = cell.x() + width * bearing.worldX(forward, left);
            double y = cell.y() + width * bearing.worldY(forward, left);
            if (x < 0 || y < 0 || x > cell.worldWidth() || y > cell.worldHeight()) {
                observations[offset + BLOCKED * area + square] = 1;
            } else {
                writeGround(cell, x, y, observations, offset + square);
                observations[offset + FOOD * area + square] = (float) Scales.food(foodAt(bases, x, y));
            }
        }
    }

    private void count(Perception cell, Bearing bearing, List<SeenCell> others, float[] observations, int offset) {
        double width = radii * cell.radius();
        for (int index = 0; index < others.size(); index++) {
            double dx = (others.get(index).x() - cell.x()) / width;
            double dy = (others.get(index).y() - cell.y()) / width;
            int row = side / 2 - (int) Math.rint(bearing.forward(dx, dy));
            int column = side / 2 - (int) Math.rint(bearing.left(dx, dy));
            if (row >= 0 && row < side && column >= 0 && column < side) {
                observations[offset + row * side + column] += 1;
            }
        }
        for (int square = offset; square < offset + area; square++) {
            observations[square] = (float) Scales.cells((int) observations[square]);
        }
    }

    /** Takes the square's place in the first channel. */
    private void writeGround(Perception cell, double x, double y, float[] observations, int at) {
        observations[at + BLOCKED * area] = cell.canReach(x, y) ? 0 : 1;
        observations[at + SLOW * area] = (float) (1 - cell.groundSpeed(x, y));
        observations[at + DAMAGE * area] = (float) Scales.share(cell.groundDamage(x, y), cell.trait(Trait.MAX_HEALTH));
        for (int field = 0; field < fields.size(); field++) {
            // Against what the cell itself stands in, since a field's unit is the scenario's own.
            double there = cell.concentrationAt(fields.get(field), x, y);
            double here = cell.concentration(fields.get(field));
            observations[at + (CHANNELS.size() + field) * area] = (float) Scales.share(there, there + here);
        }
    }

    /** In the bases that cover the point and feed the cell. */
    private static double foodAt(List<SeenFood> bases, double x, double y) {
        double units = 0;
        for (int index = 0; index < bases.size(); index++) {
            SeenFood base = bases.get(index);
            double dx = base.x() - x;
            double dy = base.y() - y;
            units += base.worth() > 0 && dx * dx + dy * dy <= base.radius() * base.radius() ? base.amount() : 0;
        }
        return units;
    }
}
