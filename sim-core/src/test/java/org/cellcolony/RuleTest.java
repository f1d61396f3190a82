package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.allPlay;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.step;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.cellcolony.error.SimulationException;
import org.cellcolony.policy.Parameter;
import org.cellcolony.rules.StopReason;
import org.junit.jupiter.api.Test;

class RuleTest {
    /** Installed by the tests' own list of services. */
    public static final class Counting implements Rule {
        private static final Parameter STEP = Parameter.of("step", 1, 0, 10);

        @Override
        public void apply(RuleContext tick) {
            tick.setVariable("season", tick.world().variable("season") + tick.parameter(STEP));
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(STEP);
        }
    }

    private static World with(Rule rule) {
        return playedBy(IDLE, Worlds.plain("seed: 7")).rule("mine", rule).build();
    }

    @Test
    void rulesRunInTheirOrderAfterTheScheduleWithTheirParameters() {
        Scenario scenario = Worlds.plain("""
                        schedule: [{at: 0.05, do: setVariable, variable: season, value: 10}]
                        rules: [{rule: counting, parameters: {step: 3}}, {rule: Counting, name: second}]
                        """)
                .withRule(
                        "doubling",
                        tick -> tick.setVariable("season", 2 * tick.world().variable("season")));
        World world = Worlds.idle(scenario);
        world.step();
        assertThat(world.variable("season")).isEqualTo(28);

        World restored = Snapshot.fromBytes(Worlds.idle(scenario.with("rules", "[{rule: Counting}]"))
                        .snapshot()
                        .toBytes())
                .restore(allPlay(IDLE, scenario));
        step(restored, 2);
        assertThat(restored.variable("season")).isEqualTo(12);
    }

    @Test
    void aLambdaDeclaresParametersAndHasToBeHandedInAgain() {
        Parameter level = Parameter.of("level", 1, 0, 9);
        Rule rule = ((Rule) tick -> tick.setVariable("season", tick.parameter(level))).withParameters(level);
        Scenario scenario = Worlds.plain("").withRule("mine", rule).with("rules.mine.parameters.level", 4);
        Snapshot loaded = Snapshot.fromBytes(Worlds.idle(scenario).snapshot().toBytes());

        assertThatThrownBy(() -> Worlds.idle(Scenario.parse(scenario.toYaml())))
                .hasMessageContaining("the rule 'mine' was an object");
        assertThatThrownBy(() -> loaded.restore(allPlay(IDLE, scenario))).hasMessageContaining("withRule");
        assertThatThrownBy(() -> loaded.withRule("mien", rule)).hasMessageContaining("did you mean 'mine'?");
        assertThatThrownBy(() -> scenario.with("rules.mine.parameters.level", 10))
                .hasMessageContaining("from 0 to 9");
        World world = loaded.withRule("mine", rule).restore(allPlay(IDLE, scenario));
        world.step();
        assertThat(world.variable("season")).isEqualTo(4);
    }

    @Test
    void aFileOfCodeNeverRunsWithoutALoader() {
        Scenario scenario = Worlds.plain("rules: [{rule: some/Plague.java}]");
        assertThat(scenario.rules()).containsExactly("Plague");
        assertThat(scenario.with("rules.Plague.parameters.r0", 2).toYaml()).contains("r0: 2");
        assertThatThrownBy(() -> scenario.withRule("plague", tick -> {}))
                .hasMessageContaining("did you mean 'Plague'?");
        assertThatThrownBy(() -> Worlds.idle(scenario))
                .hasMessageContainingAll("scenario:5: rules.0.rule", "is code", "--allow-code");
    }

    @Test
    void cellsComeByIdAndAListOutlastsEdits() {
        List<List<Long>> seen = new ArrayList<>();
        World world = with(tick -> {
            List<Cell> before = tick.cells();
            tick.edit(Edit.remove(before.get(0).id()));
            tick.edit(Edit.addCell("blue", Cell.scattered(1)));
            seen.add(tick.cells().stream().map(Cell::id).toList());
            seen.add(before.stream().map(Cell::id).toList());
        });
        world.edit(Edit.addCell("red", Cell.scattered(3)));
        step(world, 2);

        assertThat(seen).hasToString("[[2, 3, 4], [1, 2, 3], [3, 4, 5], [2, 3, 4]]");
    }

    @Test
    void neighboursAreNearestFirstAndNotBehindWalls() {
        List<Long> seen = new ArrayList<>();
        World world = with(tick -> tick.neighbours(tick.cells().get(0), 100).forEach(cell -> seen.add(cell.id())));
        DoubleStream.of(500, 600, 540, 440, 601).forEach(x -> world.addCell("red", x, x == 601 ? 450 : 400));
        world.edit(Edit.addWall(Wall.rectangle(470, 0, 5, 1000)));
        world.step();

        assertThat(seen).containsExactly(3L, 2L);
    }

    @Test
    void aSearchInsideALoopOverNeighboursFailsLoudly() {
        World world = with(tick -> {
            for (Cell other : tick.neighbours(tick.cells().get(0), 100)) {
                tick.neighbours(other, 100);
            }
        });
        world.edit(Edit.addCell("red", Cell.at(500, 500).count(4)));
        assertThatThrownBy(world::step).hasMessageContaining("neighbours() has reused its list");
    }

    @Test
    void visitingCellsAndNeighboursAllocatesNothingForEach() {
        World world = with(tick -> {
            List<Cell> cells = tick.cells();
            for (int index = 0; index < cells.size(); index++) {
                Cell cell = cells.get(index);
                List<Cell> near = tick.neighbours(cell, 30);
                tick.setVariable(
                        cell,
                        "infected",
                        near.size()
                                + tick.random(cell.id())
                                + (near.isEmpty() ? 0 : near.get(0).health()));
                tick.damage(cell, 0.001);
            }
        });
        world.edit(Edit.addCell("red", Cell.scattered(2000)));
        step(world, 40);
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

        long before = threads.getCurrentThreadAllocatedBytes();
        step(world, 20);

        assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                .as("bytes for 40,000 visits")
                .isLessThan(40_000);
    }

    @Test
    void aRuleHearsThatTicksEventsWhetherOrNotTheHostDoes() {
        List<String> heard = new ArrayList<>();
        World world = playedBy(FIGHTER, Worlds.plain(""))
                .rule("listening", tick -> tick.events().forEach(event -> heard.add(event.toString())))
                .build();
        world.addCell("red", 100, 100);
        world.addCell("blue", 112, 100);
        world.step();
        world.recordEvents(true);
        world.addFood(Food.at(900, 900));
        world.step();

        assertThat(heard)
                .containsExactly(
                        "tick 1: struck 1 (2)", "tick 1: struck 2 (1)", "tick 2: struck 1 (2)", "tick 2: struck 2 (1)");
        assertThat(world.takeEvents()).hasToString("[tick 2: foodAdded 3, tick 2: struck 1 (2), tick 2: struck 2 (1)]");
    }

    @Test
    void drawsGoByTheSeedTheTickTheRuleAndTheId() {
        List<Double> draws = new ArrayList<>();
        Rule drawing = tick -> {
            draws.addAll(List.of(
                    tick.random(),
                    tick.random(),
                    tick.random(1),
                    tick.random(2),
                    tick.random(1, 1),
                    tick.random(1, 2)));
            assertThat(tick.random(1)).isEqualTo(draws.get(draws.size() - 4));
        };
        step(
                playedBy(IDLE, Worlds.plain(""))
                        .rule("a", drawing)
                        .rule("b", drawing)
                        .build(),
                2);
        step(playedBy(IDLE, Worlds.plain("seed: 2")).rule("b", drawing).build(), 1);
        assertThat(draws).hasSize(30).doesNotHaveDuplicates().allMatch(draw -> draw >= 0 && draw < 1);

        step(playedBy(IDLE, Worlds.plain("")).rule("b", drawing).build(), 1);
        assertThat(draws.subList(30, 36)).isEqualTo(draws.subList(6, 12));
    }

    @Test
    void aRuleEndsTheRunWithAReasonAndAWinnerThatASnapshotKeeps() {
        World world = with(tick -> {
            if (tick.world().tick() >= 3) {
                tick.end("flag taken in tick " + tick.world().tick(), "blue");
            }
        });
        world.addCell("red", 1, 1);
        assertThat(world.run()).isEqualTo(StopReason.RULE);
        world.step();

        for (WorldView view : List.of(
                world,
                Snapshot.fromBytes(world.snapshot().toBytes()).frame(),
                Frame.fromBytes(world.frame().seenBy("red").toBytes()))) {
            assertThat(view.stopReason()).contains(StopReason.RULE);
            assertThat(view.ending()).contains("flag taken in tick 3");
            assertThat(view.winner().map(Colony::name)).contains("blue");
        }
    }

    @Test
    void aRuleThatThrowsFailsTheRunWithItsNameTickAndSeed() {
        World world = with(tick -> tick.setVariable(tick.world().tick() < 4 ? "season" : "seson", 1));
        assertThatThrownBy(() -> step(world, 9))
                .isInstanceOf(SimulationException.class)
                .hasMessageContainingAll("the rule 'mine' failed at tick 4 (seed 7)", "did you mean 'season'?");
        assertThatThrownBy(with(tick -> tick.setVariable("infected", 1))::step)
                .hasMessageEndingWith(
                        "(seed 7): 'infected' is not a world variable; cells and the world each have their own");
        assertThatThrownBy(with(tick -> tick.setVariable("season", Double.NaN))::step)
                .hasMessageContaining("give a finite number");
    }

    @Test
    void aRuleThatEditsWithoutEndHitsALimitThatItCannotCatch() {
        Edit refused = Edit.setVariable("nothing", 1);
        Map<Consumer<RuleContext>, String> loops = Map.of(
                tick -> tick.edit(Edit.addFood(Food.at(1, 1))),
                "100,000 edits",
                tick -> tick.setVariable("season", 1),
                "10,000,000 writes to variables",
                tick -> tick.edit(Edit.removeWall(1, 1)),
                "1,000 edits of walls",
                tick -> {
                    try {
                        tick.edit(refused);
                    } catch (RuntimeException e) {
                        tick.setVariable("season", 1);
                    }
                },
                "100,000 edits");
        loops.forEach((body, limit) -> assertThatThrownBy(
                        with(tick -> Stream.generate(() -> tick).forEach(body))::step)
                .isInstanceOf(SimulationException.class)
                .hasMessageContainingAll("the rule 'mine' failed at tick 1 (seed 7): it passed its limit of " + limit));
    }

    @Test
    void aRuleSeesTheRunsEndInAReplayAsItDidLive() {
        World world = with(tick ->
                tick.world().stopReason().ifPresent(over -> tick.edit(Edit.addCell("red", Cell.scattered(1)))));
        step(world, 3);
        World again = playedBy(IDLE, world.scenario()).replay(world.orderLog()).build();
        step(again, 3);

        assertThat(again.firstDifference(world)).isEmpty();
        assertThat(again.population()).isOne();
    }

    @Test
    void aSnapshotTakesItsRuleBeforeItsPolicy() {
        Rule rule = tick -> {};
        Scenario scenario = Worlds.plain("")
                .withPolicy("mine", IDLE)
                .with("colonies.*.policy", "mine")
                .withRule("a", rule);
        Snapshot loaded =
                Snapshot.fromBytes(World.of(scenario).snapshot().toBytes()).withPolicy("other", IDLE);

        assertThat(loaded.withRule("a", rule).withPolicy("mine", IDLE).restore().firstDifference(World.of(scenario)))
                .isEmpty();
    }

    @Test
    void aContextIsOnlyBorrowed() {
        AtomicReference<RuleContext> kept = new AtomicReference<>();
        with(kept::set).step();
        assertThatThrownBy(() -> kept.get().setVariable("season", 1)).hasMessageContaining("only during its call");
        assertThat(kept.get().world()).isNotInstanceOf(World.class);
    }
}
