package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.Fixtures.ERRATIC;
import static org.cellcolony.Fixtures.step;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.rules.Trait;

/** Random scenarios with random edits, schedules and rules give one result, however they get there. */
class OpenWorldExactnessTest {
    private static final int TICKS = 40;

    @Property(tries = 40, seed = "12")
    void threadsForksRestoresAndTheLogAllAgree(@ForAll long seed) {
        assertAllAgree(RandomEdits.scenario(seed, false));
    }

    @Property(tries = 3, seed = "15")
    void theyAlsoAgreeWhereTheThreadsAllHaveWork(@ForAll long seed) {
        assertAllAgree(RandomEdits.scenario(seed, true));
    }

    private static void assertAllAgree(Scenario scenario) {
        int midway = 1 + Math.floorMod(scenario.seed(), TICKS - 1);
        World world = World.of(scenario);
        play(world, midway);
        // Caches are at their stalest right after an edit.
        world.edit(RandomEdits.last(scenario.seed()));
        World fork = world.fork();
        byte[] saved = world.snapshot().toBytes();
        play(world, TICKS);

        try (World threaded = World.builder(scenario).threads(3).build()) {
            play(threaded, midway).edit(RandomEdits.last(scenario.seed()));
            assertSame(play(threaded, TICKS), world);
        }
        assertSame(play(fork, TICKS), world);
        assertSame(play(restore(saved), TICKS), world);

        World caughtUp = restore(saved);
        caughtUp.replay(OrderLog.parse(world.orderLogSince(midway).toJson()));
        step(caughtUp, TICKS - midway);
        assertSame(caughtUp, world);

        Scenario fromText = Scenario.parse(fork.scenario().toYaml())
                .withPolicy("sociable", RandomEdits.SOCIABLE)
                .withPolicy("erratic", ERRATIC);
        WorldBuilder builder =
                World.builder(fromText).replay(OrderLog.parse(world.orderLog().toJson()));
        scenario.rules().forEach(name -> builder.rule(name, ruleNamed(name)));
        World replayed = builder.build();
        step(replayed, TICKS);
        assertSame(replayed, world);
    }

    @Property(tries = 15, seed = "13")
    void everyFrameSurvivesTheWire(@ForAll long seed) {
        World world = World.of(RandomEdits.scenario(seed, false));
        world.recordEvents(true);
        Frame sent = world.frame();
        Frame shown = Frame.fromBytes(sent.toBytes());
        for (int tick = 1; tick <= TICKS; tick++) {
            Frame whole = play(world, tick).frame(world.takeEvents());
            Frame next = seed % 2 == 0 ? whole : whole.seenBy("red");
            shown = Frame.fromBytes(next.toBytes(sent), shown);
            sent = next;
            Frames.assertDrawnAlike(shown, sent);
            assertThat(shown.toBytes()).isEqualTo(sent.toBytes());
        }
    }

    @Property(tries = 15, seed = "14")
    void theFogShowsJustTheCellsThatTheTeamSeesAndNoneIsInAWall(@ForAll long seed) {
        World world = play(World.of(RandomEdits.scenario(seed, false)), TICKS);
        String team = world.colony("red").team();
        List<Cell> ours = world.cells().stream()
                .filter(cell -> cell.colony().team().equals(team))
                .toList();

        assertThat(world.frame().seenBy(team).cells().stream().map(Cell::id))
                .isEqualTo(world.cells().stream()
                        .filter(cell -> ours.contains(cell) || ours.stream().anyMatch(own -> own.sees(cell)))
                        .map(Cell::id)
                        .toList());
        assertThat(world.cells())
                .noneMatch(
                        cell -> cell.trait(Trait.FLIGHT) == 0 && world.terrain().isWall(cell.x(), cell.y()));
    }

    private static void assertSame(World actual, World expected) {
        assertThat(actual.firstDifference(expected)).isEmpty();
        assertThat(actual.hash()).isEqualTo(expected.hash());
        assertThat(actual.fullHash()).isEqualTo(expected.fullHash());
    }

    private static Rule ruleNamed(String name) {
        return name.equals("contagion") ? RandomEdits.CONTAGION : RandomEdits.MEDDLING;
    }

    private static World restore(byte[] saved) {
        Snapshot snapshot = Snapshot.fromBytes(saved)
                .withPolicy("sociable", RandomEdits.SOCIABLE)
                .withPolicy("erratic", ERRATIC);
        for (String name : snapshot.scenario().rules()) {
            snapshot = snapshot.withRule(name, ruleNamed(name));
        }
        return snapshot.restore();
    }

    /** The host's chance comes from the seed and the tick. */
    private static World play(World world, int lastTick) {
        while (world.tick() < lastTick) {
            world.step();
            SplittableRandom random = new SplittableRandom(world.seed() * 31 + world.tick());
            while (random.nextInt(3) == 0) {
                boolean changesTiles = world.terrain().tileSize().isPresent() && random.nextInt(6) == 0;
                Edit edit = changesTiles ? RandomEdits.ofTiles(random) : RandomEdits.next(random, world.tick());
                assertThat(Edit.parse(edit.toJson())).isEqualTo(edit);
                World before = world.fork();
                RandomEdits.tryEdit(() -> {
                    try {
                        world.edit(edit);
                    } catch (InvalidInputException refused) {
                        assertSame(world, before);
                        throw refused;
                    }
                });
            }
            if (random.nextInt(8) == 0) {
                world.submit(RandomEdits.selection(random)
                        .moveTo(200, 200)
                        .issuedBy("ann")
                        .atTick(world.tick() + 1 + random.nextInt(9)));
            }
        }
        return world;
    }
}
