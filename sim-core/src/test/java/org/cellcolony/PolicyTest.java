package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.ERRATIC;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.arena;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.randomScenario;
import static org.cellcolony.Fixtures.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.rules.Physics;
import org.junit.jupiter.api.Test;

class PolicyTest {
    /** Sends each cell to a point that depends on the mean x of its batch. */
    private static final class Flock implements BatchPolicy {
        final List<List<Float>> batches = new ArrayList<>();

        @Override
        public int observationSize() {
            return 2;
        }

        @Override
        public int actionSize() {
            return 1;
        }

        @Override
        public void observe(Perception cell, float[] observations, int offset) {
            observations[offset] += (float) cell.id();
            observations[offset + 1] = (float) cell.nearestEnemy().x();
        }

        @Override
        public void decideAll(int count, float[] observations, float[] actions) {
            batches.add(IntStream.range(0, count)
                    .mapToObj(row -> observations[2 * row])
                    .toList());
            IntStream.range(0, count).forEach(row -> actions[row] = observations[2 * row] + observations[2 * row + 1]);
        }

        @Override
        public void act(Perception cell, float[] actions, int offset, Intention next) {
            next.walkTo(actions[offset], 0, 0);
        }
    }

    @Test
    void aBatchPolicyGetsItsColonysCellsInOneCallByIdAndOnZeros() {
        Flock flock = new Flock();
        World world = arena(flock.named(PolicySpec.of("flock")), IDLE).build();
        List<Cell> cells = IntStream.range(0, 40)
                .mapToObj(index -> world.addCell("red", 900 - 12 * index, 500))
                .toList();
        world.addCell("blue", 600, 600);
        world.submit(Selection.ids(40).hold());
        step(world, 21);
        assertThat(flock.batches)
                .hasSize(2)
                .containsOnly(
                        IntStream.rangeClosed(1, 39).mapToObj(id -> (float) id).toList());
        assertThat(cells.subList(0, 39)).allMatch(cell -> cell.goalX() == 600.0 + (double) cell.id());
    }

    @Test
    void aBatchPolicyThatThrowsIsNamed() {
        World world = arena(IDLE, new Flock().named(PolicySpec.of("flock"))).build();
        world.addCell("blue", 1, 1);
        assertThatThrownBy(world::run).hasMessageContaining("the policy 'flock' of colony 'blue' failed at tick 20");
    }

    @Test
    void memoryPassesToDaughtersAndToNobodyElse() {
        Policy counting = (cell, next) -> {
            if (cell.canEat()) {
                next.remember(7, cell.memory(7) + 1);
                next.eat();
            }
        };
        World world = arena(counting, IDLE).build();
        world.addFood(Food.at(500, 500));
        world.addCell("red", 500, 500);
        step(world, 203);
        world.addCell("red", 1, 1);
        assertThat(world.cells()).extracting(cell -> cell.memory(7)).containsExactly(3f, 3f, 0f);
    }

    @Test
    void tenThousandWorldsLeaveNoThreadAndNoHeap() {
        Scenario scenario = randomScenario(5);
        Set<Thread> threads = Thread.getAllStackTraces().keySet();
        makeAndDrop(scenario, 500);
        long before = usedHeap();
        makeAndDrop(scenario, 10_000);
        assertThat(usedHeap() - before)
                .as("bytes; 100 kept for each world would be 1,000,000")
                .isLessThan(1_000_000);
        assertThat(Thread.getAllStackTraces().keySet()).isSubsetOf(threads);
    }

    private static void makeAndDrop(Scenario scenario, int worlds) {
        for (int seed = 0; seed < worlds; seed++) {
            try (World world = playedBy(ERRATIC, scenario)
                    .seed(seed)
                    .physics(seed % 50 == 0 ? Physics.RIGID : Physics.FAST)
                    .build()) {
                world.fork().step();
            }
        }
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    @Test
    void aListIsNearestFirstInWhateverOrderItIsAskedForAndRead() {
        List<List<Long>> seen = new ArrayList<>();
        Policy looker = (cell, next) -> {
            for (double distance : new double[] {45, 20, 35, 0, 50}) {
                List<SeenCell> enemies = cell.enemiesWithin(distance);
                long nearest = enemies.isEmpty() ? 0 : enemies.get(0).id();
                seen.add(
                        distance == 45
                                ? List.of(nearest)
                                : enemies.stream().map(SeenCell::id).toList());
            }
        };
        World world = World.builder(Worlds.plain(""))
                .policy("red", looker)
                .policy("blue", Fixtures.IDLE)
                .build();
        world.addCell("red", 500, 500);
        IntStream.of(40, -20, 30, -50, 11).forEach(offset -> world.addCell("blue", 500 + offset, 500));
        world.step();

        assertThat(seen)
                .containsExactly(
                        List.of(6L), List.of(6L, 3L), List.of(6L, 3L, 4L), List.of(), List.of(6L, 3L, 4L, 2L, 5L));
    }
}
