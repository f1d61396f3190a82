package org.cellcolony.ai.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Cell;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldView;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.policy.Policy;
import org.junit.jupiter.api.Test;

class EnvironmentTest {
    private static final Scenario DUEL = Scenarios.duel().with("stop.seconds", 70.2);

    /** Feeds, spreads and fights, by observation alone. */
    private static final Model SENSIBLE = (count, observations, scores) -> {
        for (int row = 0; row < count; row++) {
            Arrays.fill(scores, row * Action.COUNT, (row + 1) * Action.COUNT, 0);
            float closeness =
                    observations[row * Observation.SIZE + Observation.features().indexOf("enemy.closeness")];
            scores[row * Action.COUNT + Action.ATTACK_WEAKEST.index()] = 6 * closeness;
            scores[row * Action.COUNT + Action.FEED.index()] = 3;
            scores[row * Action.COUNT + Action.GO_TO_FREE_BASE.index()] = 2;
            scores[row * Action.COUNT + Action.EXPLORE.index()] = 1;
        }
    };

    private static void step(Environment environment) {
        Buffers buffers = environment.buffers();
        float[] observation = new float[Observation.SIZE];
        float[] scores = new float[Action.COUNT];
        for (int slot = 0; slot < buffers.alive().capacity(); slot++) {
            buffers.observations().get(slot * Observation.SIZE, observation);
            SENSIBLE.score(1, observation, scores);
            buffers.actions().put(slot, Action.best(scores, 0, observation, 0).index());
        }
        environment.step();
    }

    private static boolean isOver(Environment environment) {
        return environment.buffers().terminated().get(0)
                        + environment.buffers().truncated().get(0)
                > 0;
    }

    private static List<Object> contents(Buffers all) {
        return List.of(
                all.observations(),
                all.legalActions(),
                all.actions(),
                all.alive(),
                all.fates(),
                all.ids(),
                all.parentIds(),
                all.cellRewards(),
                all.colonyRewards(),
                all.terminated(),
                all.truncated(),
                all.overflow());
    }

    private static List<String> cells(WorldView world) {
        return world.cells().stream()
                .map(cell -> cell.id() + " " + cell.x() + " " + cell.y() + " " + cell.health())
                .toList();
    }

    @Test
    void aModelPlaysTheSameGameInAnEnvironmentAndAsAPolicy() {
        for (int interval : List.of(1, 10)) {
            Environment environment =
                    Environment.builder(DUEL, "red").interval(interval).build();
            environment.reset(3);
            while (!isOver(environment)) {
                step(environment);
            }
            World world = World.builder(DUEL)
                    .seed(3)
                    .policy("red", SENSIBLE.asPolicy(interval))
                    .build();
            world.run();

            assertThat(cells(environment.world(0))).isEqualTo(cells(world));
            assertThat(world.colony("blue").killed()).isPositive();
            assertThat(world.colony("red").impossibleIntentions()).isZero();
        }
    }

    @Test
    void slotsFollowCellsThroughSplitsAndDeathsAndCountTheRest() {
        EnvironmentBuilder builder = Environment.builder(DUEL, "red").slots(40);
        Stream.of(Reward.values()).forEach(reward -> builder.reward(reward, 0));
        Environment environment =
                builder.reward(Reward.DEATH, -1).reward(Reward.GROWTH, 1).build();
        Buffers buffers = environment.buffers();
        environment.reset(3);
        Map<Long, Byte> fates = new HashMap<>();
        Map<Long, Integer> slots = new HashMap<>();
        double growth = 0;
        int mostOverflow = 0;
        while (!isOver(environment)) {
            step(environment);
            growth += buffers.colonyRewards().get(0);
            mostOverflow = Math.max(mostOverflow, buffers.overflow().get(0));
            for (int slot = 0; slot < 40; slot++) {
                long id = buffers.ids().get(slot);
                byte fate = buffers.fates().get(slot);
                Optional<Cell> cell = environment.world(0).cell(id);
                assertThat(buffers.alive().get(slot) == 1).isEqualTo(cell.isPresent());
                assertThat(fate != Buffers.NO_FATE).isEqualTo(id != 0 && cell.isEmpty());
                assertThat(buffers.cellRewards().get(slot) == -1).isEqualTo(fate == Buffers.DIED);
                assertThat(id == 0 || slots.getOrDefault(id, slot) == slot).isTrue();
                assertThat(fates.containsKey(id)).isFalse();
                slots.put(id, slot);
                if (cell.isPresent()) {
                    assertThat(buffers.parentIds().get(slot))
                            .isEqualTo(cell.get().parentId().orElse(0));
                } else if (id != 0) {
                    fates.put(id, fate);
                }
            }
        }

        assertThat(fates.values()).contains(Buffers.DIED, Buffers.SPLIT);
        assertThat(mostOverflow).isPositive();
        assertThat(growth).isEqualTo(environment.world(0).colony("red").population() - 6);
        assertThat(buffers.truncated().get(0)).isOne();
        assertThat(buffers.terminated().get(0)).isZero();
    }

    @Test
    void cellsWithNoSlotFollowTheFallback() {
        for (Policy fallback : List.of(Policies.idle(), Policies.classic())) {
            Environment environment =
                    Environment.builder(DUEL, "red").slots(1).fallback(fallback).build();
            environment.reset(1);
            IntStream.range(0, 16).forEach(step -> environment.step());

            assertThat(environment.buffers().overflow().get(0)).isEqualTo(5);
            assertThat(environment.world(0).colony("red").meals() > 0)
                    .isEqualTo(fallback.spec().equals(Policies.classic().spec()));
        }
    }

    @Test
    void dyingOutTerminatesWithALossAndThenNothingMoves() {
        Environment environment = Environment.builder(DUEL, "red")
                .reward(Reward.LOSS, -100)
                .reward(Reward.COLONY_SHARE, 0.5)
                .build();
        environment.reset(1);
        while (!isOver(environment)) {
            environment.step();
        }
        String hash = environment.world(0).hash();

        assertThat(environment.buffers().terminated().get(0)).isOne();
        assertThat(environment.buffers().colonyRewards().get(0)).isBetween(-101f, -100f);
        assertThat(environment.buffers().cellRewards().get(0)).isBetween(-52f, -51f);
        environment.step();
        assertThat(environment.world(0).hash()).isEqualTo(hash);
        assertThat(environment.buffers().colonyRewards().get(0)).isZero();
    }

    @Test
    void aResetAfterAnyHistoryEqualsAFreshEnvironmentOnAnyThreads() {
        EnvironmentBuilder builder = Environment.builder(DUEL, "blue").worlds(3).slots(20);
        try (Environment used = builder.threads(3).build()) {
            for (int history : List.of(0, 7, 141)) {
                used.reset(history);
                IntStream.range(0, history).forEach(step -> step(used));
                Environment fresh = builder.threads(1).build();
                fresh.reset(9);
                used.reset(9);
                for (int step = 0; step < 60; step++) {
                    assertThat(contents(used.buffers())).isEqualTo(contents(fresh.buffers()));
                    step(used);
                    step(fresh);
                }
            }
        }
    }

    @Test
    void randomPlayKeepsEveryObservationInRangeAndAsksForNothingImpossible() {
        SplittableRandom random = new SplittableRandom(1);
        for (Scenario scenario : List.of(Scenarios.maze(), Scenarios.siege(), Scenarios.meadow(2))) {
            String colony = scenario.policies().keySet().iterator().next();
            Environment environment =
                    Environment.builder(scenario, colony).slots(32).build();
            float[] observations = new float[32 * Observation.SIZE];
            environment.reset(1);
            for (int step = 0; step < 40; step++) {
                IntStream.range(0, 32)
                        .forEach(slot -> environment.buffers().actions().put(slot, random.nextInt(Action.COUNT)));
                environment.step();
                environment.buffers().observations().get(0, observations);
                assertThat(IntStream.range(0, observations.length)).allMatch(at -> Math.abs(observations[at]) <= 1);
            }
            assertThat(environment.world(0).colony(colony).impossibleIntentions())
                    .isZero();
        }
    }

    @Test
    void anObservationHasTheValuesThatItsNamesSay() {
        Scenario scene = Scenario.parse("""
                world: {width: 1000, height: 1000}
                colonies:
                  - {name: red, cells: [{x: 100, y: 500}]}
                  - {name: blue, policy: idle, cells: [{x: 100, y: 520}, {x: 900, y: 900}]}
                food: [{x: 400, y: 500, amount: 60}]
                """);
        Environment environment = Environment.builder(scene, "red").build();
        environment.reset(1);

        Map<String, Double> expected = Map.of(
                "health",
                1.0,
                "base.forward",
                1.0,
                "base.closeness",
                0.25,
                "freeBase.amount",
                0.75,
                "enemy.left",
                1.0,
                "enemy.near",
                0.2,
                "enemy.touching",
                0.2,
                "ally.seen",
                0.0,
                "wall.back",
                0.5,
                "wall.forward",
                0.0);
        expected.forEach((name, value) -> assertThat(environment
                        .buffers()
                        .observations()
                        .get(Observation.features().indexOf(name)))
                .as(name)
                .isEqualTo(value.floatValue()));
        assertThat(Stream.of(Action.values())
                        .filter(action -> environment.buffers().legalActions().get(action.index()) == 0))
                .containsExactly(Action.FEED, Action.JOIN_ALLY, Action.GO_TO_OBJECTIVE);
    }

    @Test
    void aBadActionMovesNoWorld() {
        Environment environment =
                Environment.builder(DUEL, "red").worlds(2).slots(8).build();
        assertThatThrownBy(environment::step).hasMessageContaining("call reset first");
        environment.reset(1);
        environment.buffers().actions().put(9, Action.COUNT);

        assertThatThrownBy(environment::step).hasMessageContaining("there is no action 14");
        assertThat(environment.world(0).tick()).isOne();
    }
}
