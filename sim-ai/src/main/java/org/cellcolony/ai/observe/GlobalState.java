package org.cellcolony.ai.observe;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Entity;
import org.cellcolony.Food;
import org.cellcolony.WorldView;
import org.cellcolony.ai.internal.senses.Scales;
import org.cellcolony.rules.Trait;

/**
 * A whole world as one colony's central critic sees it, with no fog: totals, and a coarse map. Its size is the same in every
 * scenario, and each float lies from 0 to 1.
 *
 * @since 0.2.0
 */
public final class GlobalState {
    /** The name and version of this layout. */
    public static final String NAME = "global-v1";

    private static final int SIDE = 8;
    private static final int AREA = SIDE * SIDE;
    private static final List<String> GROUPS = List.of("own", "rivals", "neutral");
    private static final int OWN = 0;
    private static final int RIVALS = 1;
    private static final int NEUTRAL = 2;

    // The value at which each total reads one half.
    private static final double HALF_POPULATION = 100;
    private static final double HALF_FOOD = 1000;

    private static final List<String> FEATURES = Stream.of(
                    Stream.of("time", "food"),
                    GROUPS.stream()
                            .flatMap(group ->
                                    FeatureWriter.names(group + ".:population health hunger objectives").stream()),
                    Stream.concat(GROUPS.stream(), Stream.of("food"))
                            .flatMap(channel -> IntStream.range(0, AREA)
                                    .mapToObj(square -> "map." + channel + "." + square / SIDE + "." + square % SIDE)))
            .flatMap(names -> names)
            .toList();

    private GlobalState() {}

    /** The name of each float, in order. */
    public static List<String> features() {
        return FEATURES;
    }

    /** The state for a colony. Its team counts as its own. */
    public static float[] of(WorldView world, String colony) {
        String team = world.colony(colony).team();
        FloatBuffer state = FloatBuffer.allocate(FEATURES.size());
        state.put((float) Scales.seconds(world.seconds())).put((float) Scales.saturate(world.foodLeft(), HALF_FOOD));
        List<List<Cell>> groups = IntStream.range(0, GROUPS.size())
                .mapToObj(group -> world.colonies().stream()
                        .filter(each -> groupOf(each, team) == group)
                        .flatMap(each -> each.cells().stream())
                        .toList())
                .toList();
        for (int group = 0; group < groups.size(); group++) {
            List<Cell> cells = groups.get(group);
            state.put((float) Scales.saturate(cells.size(), HALF_POPULATION))
                    .put(mean(cells, cell -> Scales.share(cell.health(), cell.trait(Trait.MAX_HEALTH))))
                    .put(mean(cells, cell -> Scales.share(cell.secondsUnfed(), cell.trait(Trait.STARVE_AFTER))))
                    .put(heldBy(world, group, team));
        }
        groups.forEach(cells -> DoubleStream.of(map(world, cells, cell -> 1))
                .forEach(count -> state.put((float) Scales.cells((int) count))));
        DoubleStream.of(map(world, world.food(), Food::amount)).forEach(units -> state.put((float) Scales.food(units)));
        return state.array();
    }

    private static int groupOf(Colony colony, String team) {
        return colony.team().equals(team) ? OWN : colony.isNeutral() ? NEUTRAL : RIVALS;
    }

    private static float mean(List<Cell> cells, ToDoubleFunction<Cell> value) {
        return (float) Scales.share(cells.stream().mapToDouble(value).reduce(0, Double::sum), cells.size());
    }

    private static float heldBy(WorldView world, int group, String team) {
        long held = world.objectives().stream()
                .flatMap(objective -> objective.holder().stream())
                .filter(holder -> groupOf(holder, team) == group)
                .count();
        return (float) Scales.share((double) held, world.objectives().size());
    }

    /** The sum in each square. The first row is at y = 0. */
    private static <T extends Entity> double[] map(WorldView world, List<T> entities, ToDoubleFunction<T> value) {
        double[] sums = new double[AREA];
        for (T entity : entities) {
            int row = Math.min(SIDE - 1, (int) (SIDE * entity.y() / world.height()));
            int column = Math.min(SIDE - 1, (int) (SIDE * entity.x() / world.width()));
            sums[row * SIDE + column] += value.applyAsDouble(entity);
        }
        return sums;
    }
}
