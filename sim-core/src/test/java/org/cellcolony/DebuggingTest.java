package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cellcolony.error.SimulationException;
import org.cellcolony.event.CellNote;
import org.cellcolony.event.Event;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.ImpossibleReason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Notes, traces, and the reasons of impossible intentions. */
class DebuggingTest {
    private static final Policy IDLE = (cell, next) -> {};

    /** Cell 1 has a seat at base 5, and cell 2 has none. Enemy 3 is in their sight, and enemy 4 is not. */
    private static World world(Policy red) {
        return World.builder(Scenario.parse("""
                        world: {width: 3000, height: 500}
                        traits: {feedCooldown: 0, attackCooldown: 0}
                        colonies:
                          - {name: red, cells: [{x: 100, y: 100}, {x: 400, y: 100}]}
                          - {name: blue, cells: [{x: 500, y: 100}, {x: 2900, y: 100}]}
                        food: [{x: 100, y: 100}]
                        """))
                .policy("red", red)
                .policy("blue", IDLE)
                .build();
    }

    private static void ask(ImpossibleReason reason, Perception cell, Intention next) {
        switch (reason) {
            case EAT_WITHOUT_SEAT, EAT_TOO_SOON -> next.eat();
            case PATROL_WITHOUT_SEAT -> next.patrol();
            case BASE_OUT_OF_SIGHT ->
                next.walkTo(
                        (SeenFood) Proxy.newProxyInstance(
                                SeenFood.class.getClassLoader(),
                                new Class<?>[] {SeenFood.class},
                                (proxy, method, none) -> 99L),
                        0);
            case WALK_NOT_FINITE -> next.walkTo(Double.NaN, 0, 0);
            case NEGATIVE_ARRIVAL -> next.walkTo(cell.nearestBase(), -1);
            case TARGET_GONE -> next.attack(99);
            case TARGET_NOT_ENEMY -> next.attack(cell.nearestAlly());
            case TARGET_OUT_OF_SIGHT -> next.attack(4);
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachReasonIsCountedAndSentAsAnEventThatOnlyItsTeamSees(ImpossibleReason reason) {
        long id = reason == ImpossibleReason.EAT_TOO_SOON ? 1 : 2;
        World world = world((cell, next) -> {
            if (cell.id() == id) {
                ask(reason, cell, next);
            }
        });
        world.recordEvents(true);
        world.step();
        world.step();
        assertThat(world.impossibleReasons("red")).isEqualTo(Map.of(reason, 2L));
        assertThat(world.impossibleReasons("blue")).isEmpty();
        assertThat(world.colony("red").impossibleIntentions()).isEqualTo(2);

        Frame frame = world.frame(world.takeEvents());
        assertThat(Frame.fromBytes(frame.seenBy("red").toBytes()).events())
                .filteredOn(event -> event.kind() == Event.Kind.IMPOSSIBLE_INTENTION)
                .extracting(
                        Event::tick,
                        Event::id,
                        event -> event.impossibleReason().orElseThrow())
                .containsExactly(tuple(1L, id, reason), tuple(2L, id, reason));
        assertThat(frame.seenBy("blue").events()).noneMatch(event -> event.kind() == Event.Kind.IMPOSSIBLE_INTENTION);
    }

    @Test
    void eventsAndNotesAreTheSameOnAnyThreadsAndChangeNoResult() {
        List<Object> one = crowd(1, true);
        assertThat(crowd(3, true)).isEqualTo(one);
        assertThat((List<?>) one.get(1)).hasSizeGreaterThan(1000);
        assertThat((List<?>) one.get(2)).hasSize(2000);
        assertThat(crowd(1, false).get(0)).isEqualTo(one.get(0));
    }

    private static List<Object> crowd(int threads, boolean isWatched) {
        Policy policy = (cell, next) -> {
            next.note("draw", cell.random());
            next.attack(cell.random() < 0.5 ? cell.id() : -1);
        };
        try (World world = World.builder(
                        Scenario.parse(
                                "{world: {width: 3000, height: 3000}, traits: {feedCooldown: 0, attackCooldown: 0}, colonies: [{name: red, cells: [{count: 2000}]}]}"))
                .policy("red", policy)
                .threads(threads)
                .build()) {
            world.recordEvents(isWatched);
            world.recordNotes(isWatched);
            world.trace(isWatched ? 7 : 0, lines -> {});
            world.advance(0.1);
            return isWatched ? List.of(world.hash(), world.takeEvents(), world.notes()) : List.of(world.hash());
        }
    }

    @Test
    void aNoteLastsUntilItsCellDecidesAgainOrIsGone() {
        World world = world((cell, next) -> {
            if (cell.tick() == 1 || cell.id() == 2) {
                next.note("hungry");
                next.note("for", 1.23456);
                next.lineTo(7, 8);
                next.lineTo(Double.NaN, 0);
            }
        });
        assertThatThrownBy(world::notes).hasMessageContaining("recordNotes");
        world.recordNotes(true);
        world.step();
        assertThat(world.notes())
                .extracting(
                        CellNote::id, CellNote::text, CellNote::lineCount, note -> note.lineX(0), note -> note.lineY(0))
                .containsExactly(
                        tuple(1L, "hungry; for 1.23", 1, 7.0, 8.0), tuple(2L, "hungry; for 1.23", 1, 7.0, 8.0));
        world.step();
        assertThat(world.notes()).extracting(CellNote::id).containsExactly(2L);
        world.remove(world.cell(2).orElseThrow());
        assertThat(world.notes()).isEmpty();
    }

    @Test
    void aNoteIsBounded() {
        World world = world((cell, next) -> {
            for (int count = 0; count < 1000; count++) {
                next.note("🦠");
                next.lineTo(count, 0);
            }
        });
        world.recordNotes(true);
        world.step();
        assertThat(world.notes().get(0).text()).isEqualTo("🦠; ".repeat(66) + "🦠;...");
        assertThat(world.notes().get(0).lineCount()).isEqualTo(16);
    }

    @Test
    void notesThatNobodyRecordsAllocateNothing() {
        long[] bytes = {-1};
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        world((cell, next) -> {
                    long before = threads.getCurrentThreadAllocatedBytes();
                    next.note("health", cell.health());
                    next.note("plain");
                    next.lineTo(1, 2);
                    bytes[0] = threads.getCurrentThreadAllocatedBytes() - before;
                })
                .step();
        assertThat(bytes[0]).isZero();
    }

    @Test
    void aTraceHasEachQuestionOnceAndWhatWasChosenEvenIfThePolicyThrows() {
        World world = world((cell, next) -> {
            if (cell.id() == 2) {
                next.attack(cell.nearestEnemy());
                if (cell.nearestEnemy() != null && cell.tick() == 2) {
                    cell.memory(99);
                }
                next.eat();
            }
        });
        List<String> trace = new ArrayList<>();
        world.trace(2, trace::add);
        world.step();
        assertThat(trace).containsExactly("""
                tick 1, 0.05 s: cell 2 of red at (400, 100), health 40, idle
                  saw   id() = 2
                  saw   nearestEnemy() = cell 3 at (500, 100), 100 away, of blue, health 40
                  saw   tick() = 1
                  chose attack(cell 3)
                  chose eat()
                  impossible: eat with no seat at a base""");
        assertThatThrownBy(world::step)
                .isInstanceOfSatisfying(
                        SimulationException.class,
                        failure -> assertThat(failure.colony()).contains("red"));
        assertThat(trace.get(1)).contains("memory(99) = an exception");
    }
}
