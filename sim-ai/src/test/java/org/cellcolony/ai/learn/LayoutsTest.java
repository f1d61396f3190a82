package org.cellcolony.ai.learn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.WorldView;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other observers and action sets, several learning colonies, recurrent models, and an episode's log. */
class LayoutsTest {
    private static final Scenario SHORT_SIEGE = Scenarios.siege().with("stop.seconds", 30);

    /** Scores by a fixed random matrix. With a state, it turns the scores by the count of the cell's decisions. */
    private record RandomModel(Observer observer, ActionSet actionSet, int stateSize) implements Model {
        int width() {
            return actionSet.actions().size() + actionSet.controls().size();
        }

        @Override
        public void score(int count, float[] observations, float[] scores) {
            int features = observer.features().size();
            for (int row = 0; row < count; row++) {
                SplittableRandom weights = new SplittableRandom(1);
                for (int output = 0; output < width(); output++) {
                    float sum = output == Action.FEED.index() ? 9 : 0;
                    for (int feature = 0; feature < features; feature++) {
                        sum += (float) weights.nextDouble(-1, 1) * observations[row * features + feature];
                    }
                    scores[row * width() + output] = sum;
                }
            }
        }

        @Override
        public void score(int count, float[] observations, float[] scores, float[] states) {
            score(count, observations, scores);
            for (int row = 0; stateSize > 0 && row < count; row++) {
                scores[row * width() + Action.FORWARD.index() + (int) states[row * stateSize]++ % 4] += 4;
            }
        }
    }

    /** Plays the model in every slot until the episode is over, and keeps each cell's state as a trainer would. */
    private static void playOut(Environment environment, RandomModel model) {
        Buffers buffers = environment.buffers();
        Layout layout = new Layout(model.observer(), model.actionSet());
        Map<Long, float[]> states = new HashMap<>();
        while (buffers.terminated().get(0) + buffers.truncated().get(0) == 0) {
            for (int slot = 0; slot < buffers.alive().capacity(); slot++) {
                if (buffers.alive().get(slot) == 1) {
                    float[] observation = new float[layout.features];
                    float[] scores = new float[model.width()];
                    buffers.observations().get(slot * layout.features, observation);
                    model.score(
                            1,
                            observation,
                            scores,
                            states.computeIfAbsent(buffers.ids().get(slot), id -> new float[model.stateSize()]));
                    buffers.actions().put(slot, layout.best(scores, 0, legalActions(buffers, layout, slot)));
                    buffers.controls().put(slot * layout.controls, scores, layout.actions, layout.controls);
                }
            }
            environment.step();
        }
    }

    private static int legalActions(Buffers buffers, Layout layout, int slot) {
        return IntStream.range(0, layout.actions)
                .map(action -> buffers.legalActions().get(slot * layout.actions + action) << action)
                .sum();
    }

    private static List<List<Object>> cellsOf(WorldView world) {
        return world.cells().stream()
                .map(cell -> List.<Object>of(cell.id(), cell.x(), cell.y(), cell.health(), cell.signal()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "basic, basic, 0",
        "basic+tactics, tactics, 0",
        "nearest(k=2)+signals, tactics+heading+signals, 0",
        "grid(side=3), heading, 3"
    })
    void aModelPlaysTheVeryGameThatItPlaysAsTheLearnerOfBothColonies(String observer, String actionSet, int stateSize) {
        RandomModel model = new RandomModel(Observers.parse(observer), ActionSet.parse(actionSet), stateSize);
        World world = World.builder(SHORT_SIEGE)
                .seed(4)
                .policy("red", model.asPolicy(10))
                .policy("blue", model.asPolicy(10))
                .build();
        world.run();
        try (Environment environment = Environment.builder(SHORT_SIEGE, List.of("blue", "red"))
                .observer(model.observer())
                .actionSet(model.actionSet())
                .build()) {
            environment.reset(4);
            playOut(environment, model);

            assertThat(cellsOf(environment.world(0))).hasSizeGreaterThan(50).isEqualTo(cellsOf(world));

            List<String> hashes = new ArrayList<>();
            environment.reset(5);
            environment
                    .previousLog(0)
                    .orElseThrow()
                    .play((again, events) -> hashes.add(
                            again.tick() == world.tick() ? cellsOf(again).toString() : ""));
            assertThat(hashes)
                    .hasSize(1 + (int) world.tick())
                    .last()
                    .isEqualTo(cellsOf(world).toString());
        }
    }

    @Test
    void aRecurrentStateGoesThroughForksAndSnapshotsOnAnyThreads() {
        Policy recurrent = new RandomModel(Observers.basic(), ActionSet.basic(), 2).asPolicy(7);
        World world = World.builder(SHORT_SIEGE).policy("red", recurrent).build();
        world.runFor(12.3);
        World fork = world.fork();
        World restored = Snapshot.fromBytes(world.snapshot().toBytes()).restore(Map.of("red", recurrent), 2);
        Stream.of(world, fork, restored).forEach(World::run);

        assertThat(List.of(fork.hash(), restored.hash())).containsOnly(world.hash());
        assertThatThrownBy(() -> Environment.builder(SHORT_SIEGE, "red").fallback(recurrent))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("recurrent");
    }

    @Test
    void anActionIsLegalAlikeWhetherOrNotTheObserverSaysSo() {
        Layout read = new Layout(
                Observers.parse("signals+tactics+basic"), ActionSet.basic().withTactics());
        Layout asked = new Layout(Observers.signals(), read.actionSet);
        Set<Integer> masks = new HashSet<>();
        Policy conqueror = Policies.conqueror();
        Policy watcher = (cell, next) -> {
            if (cell.tick() % 20 == 0) {
                int legal = asked.observe(cell, new float[asked.features], 0);
                assertThat(read.observe(cell, new float[read.features], 0)).isEqualTo(legal);
                masks.add(legal);
            }
            conqueror.decide(cell, next);
        };
        World.builder(Scenarios.siege()).policy("red", watcher).build().runFor(70);

        assertThat(masks).hasSizeGreaterThan(5);
        assertThat(read.actionSet.actions().subList(0, Action.COUNT))
                .isEqualTo(Stream.of(Action.values())
                        .map(action -> action.name().toLowerCase(Locale.ROOT))
                        .toList());
    }

    @Test
    void aColonyThatDiesOutLosesOnceWhileTheOtherPlaysOn() {
        Scenario scenario = Scenarios.duel()
                .with(Map.of(
                        "stop.when", "never", "stop.seconds", 3, "schedule", "[{at: 1, do: remove, colony: red}]"));
        try (Environment environment = Environment.builder(scenario, List.of("red", "blue"))
                .reward(Reward.GROWTH, 0)
                .reward(Reward.RIVAL_GROWTH, 0)
                .build()) {
            environment.reset(1);
            List<List<Float>> rewards = new ArrayList<>();
            while (environment.buffers().truncated().get(0) == 0) {
                environment.step();
                rewards.add(List.of(
                        environment.buffers().colonyRewards().get(0),
                        environment.buffers().colonyRewards().get(1)));
            }

            List<Float> none = List.of(0f, 0f);
            assertThat(rewards).containsExactly(none, List.of(-1f, 0f), none, none, none, List.of(0f, 1f));
        }
    }

    @ParameterizedTest
    @CsvSource({"false, 0.25", "true, 0"})
    void onlyARivalsHealthCountsAsRivalDamageAndACaptureIsPaid(boolean isNeutral, float share) {
        Scenario scenario = Scenario.parse("""
                world: {width: 100, height: 100}
                objectives: [{x: 40, y: 50, radius: 5}]
                traits: {feedCooldown: 0, attackCooldown: 0}
                colonies: [{name: red, cells: [{x: 10, y: 50}]}, {name: blue, policy: idle, cells: [{x: 22, y: 50}]}]
                """).with("colonies.blue.neutral", isNeutral);
        try (Environment environment =
                Environment.builder(scenario, "red").interval(1).build()) {
            Buffers buffers = environment.buffers();
            environment.reset(1);
            buffers.actions().put(0, Action.ATTACK_NEAREST.index());
            environment.step();

            assertThat(buffers.cellTerms().get(Reward.DAMAGE_DEALT.index())).isEqualTo(10);
            assertThat(buffers.cellTerms().get(Reward.RIVAL_DAMAGE.index())).isEqualTo(share);

            float captures = 0;
            for (int step = 0; step < 40; step++) {
                buffers.actions().put(0, (step < 5 ? Action.ATTACK_NEAREST : Action.GO_TO_OBJECTIVE).index());
                environment.step();
                captures += buffers.cellTerms().get(Reward.CAPTURE.index());
            }
            assertThat(captures).isEqualTo(1);
        }
    }

    @Test
    void anEpisodeThatWouldGoOtherwiseIsNotPassedOffAsItsReplay() {
        AtomicInteger calls = new AtomicInteger();
        Policy stateful = (cell, next) -> next.walkTo(calls.incrementAndGet(), 0, 0);
        try (Environment environment = Environment.builder(Scenarios.duel(), "red")
                .opponent("blue", stateful)
                .build()) {
            environment.reset(1);
            IntStream.range(0, 5).forEach(step -> environment.step());

            assertThatThrownBy(() -> environment.log(0).play((world, events) -> {}))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("went otherwise");
        }
    }

    private record Constant(String name, float value) implements Observer {
        @Override
        public List<String> features() {
            return List.of("constant");
        }

        @Override
        public void write(Perception cell, float[] observations, int offset) {
            observations[offset] = value;
        }
    }

    @Test
    void aUsersObserverNeedsADotAndFiniteFloatsAndIsFoundByItsName() {
        Observer own = new Constant("my.constant-v2", 3);
        EnvironmentBuilder builder = Environment.builder(Scenarios.duel(), "red");
        byte[] file = Trainer.builder(Scenarios.duel(), "red")
                .observer(own)
                .build()
                .network()
                .toJson()
                .getBytes(UTF_8);

        assertThat(Network.fromJson(file, "file", own).observer().parts()).containsExactly(own);
        assertThatThrownBy(() -> Network.fromJson(file, "file", new Constant("my.constant-v3", 3)))
                .hasMessageContainingAll("no observer my.constant-v2", "META-INF/services");
        assertThatThrownBy(() -> builder.observer(new Constant("signals-v1", 0)))
                .hasMessageContaining("needs a dot");
        assertThatThrownBy(() -> builder.observer(new Constant("my.nan-v1", Float.NaN))
                        .build()
                        .reset(1))
                .hasMessageContaining("wrote NaN for 'constant'");
    }

    @Test
    void anObserverThatDoesNotFitTheScenarioIsNamedAndAnotherResetMendsIt() {
        try (Environment environment = Environment.builder(Scenarios.duel(), "red")
                .observer(Observers.grid(3, 6, "sugar"))
                .build()) {
            assertThatThrownBy(() -> environment.reset(1))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll("grid-v1", "no field 'sugar'");

            environment.reset(0, 1, Scenarios.duel().with("fields", "[{name: sugar, mesh: 100}]"), Map.of());
            assertThat(environment.world(0))
                    .isNotInstanceOf(World.class)
                    .extracting(WorldView::tick)
                    .isEqualTo(1L);
        }
    }
}
