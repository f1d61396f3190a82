package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.arena;
import static org.cellcolony.Fixtures.playedBy;

import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.StopReason;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostTest {
    @Test
    void advanceRunsWholeTicksAndCarriesTheRest() {
        World world = arena(IDLE, IDLE).build();
        assertThat(world.advance(0.12)).isEqualTo(2);
        assertThat(world.tickFraction()).isCloseTo(0.4, within(1e-9));
        assertThat(world.advance(0.03)).isEqualTo(1);
        IntStream.range(0, 6000).forEach(frame -> world.advance(1.0 / 60));
        assertThat(world.tick()).isEqualTo(2003);
    }

    @Test
    void aHandleIsNeverRebound() {
        World world = arena(IDLE, IDLE).build();
        Cell gone = world.addCell("red", 100, 100);
        Cell moved = world.addCell("red", 200, 200);
        assertThat(world.remove(gone)).isTrue();
        Cell added = world.addCell("blue", 300, 300);

        assertThat(gone.isAlive()).isFalse();
        assertThat(world.remove(gone)).isFalse();
        assertThatThrownBy(gone::x).hasMessageContaining("Cell 1 is no longer in the world");
        assertThat(moved.x()).isEqualTo(200);
        assertThat(added.id()).isEqualTo(3);
        assertThat(world.cell(2)).contains(moved);
    }

    @Test
    void badArgumentsAreNamedAndChangeNothing() {
        World world = arena(IDLE, IDLE).build();
        String before = world.hash();
        assertThatThrownBy(() -> world.addCell("rde", 1, 1)).hasMessageContaining("did you mean 'red'");
        assertThatThrownBy(() -> world.addCell("red", Double.NaN, 1))
                .hasMessage("x: NaN is not allowed; give a number from 0 to 1,000");
        assertThatThrownBy(() -> world.addFood(Food.at(1, 1).radius(-1))).hasMessageContaining("food.radius: -1");
        assertThatThrownBy(() -> world.addFood(Food.scattered(3))).hasMessageContaining("one base");
        assertThatThrownBy(() -> world.advance(-1)).hasMessageContaining("seconds: -1");
        assertThatThrownBy(() -> world.cellsAt(Double.NaN, 1)).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> world.remove(arena(IDLE, IDLE).build().addCell("red", 1, 1)))
                .hasMessageContaining("another world");
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void aPolicyThatThrowsFailsTheTickAndTheWorldRefusesToGoOn() {
        Policy broken = (cell, next) -> {
            throw new ArithmeticException("oops");
        };
        World world = arena(IDLE, broken).seed(77).build();
        world.addCell("blue", 1, 1);
        assertThatThrownBy(world::run)
                .isInstanceOf(SimulationException.class)
                .hasMessageContainingAll("HostTest", "colony 'blue'", "tick 20", "seed 77", "oops");
        assertThatThrownBy(world::step)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("cannot go on");
    }

    @Test
    void aPolicyCannotChangeTheWorld() {
        AtomicReference<World> holder = new AtomicReference<>();
        World world =
                arena((cell, next) -> holder.get().addCell("red", 5, 5), IDLE).build();
        holder.set(world);
        world.addCell("red", 1, 1);
        assertThatThrownBy(world::run).hasMessageContaining("during a tick");
        assertThat(world.population()).isEqualTo(1);
    }

    @Test
    void aClosedWorldCanOnlyBeRead() {
        World world = arena(IDLE, IDLE).build();
        world.addCell("red", 1, 1);
        world.close();
        assertThat(world.cells()).hasSize(1);
        assertThatThrownBy(world::step).hasMessage("the world is closed");
    }

    @ParameterizedTest
    @CsvSource({"extinction, EXTINCTION, 20.05", "lastColony, LAST_COLONY, 2.05", "never, TIME, 30"})
    void theStopSettingsEndARun(String when, StopReason reason, double seconds) {
        Scenario scenario = Scenario.builder(500, 500)
                .stopAfter(30)
                .colony(Colony.named("red").trait(Trait.LIFETIME, 2).cells(Cell.scattered(3)))
                .colony(Colony.named("blue").cells(Cell.scattered(1)))
                .build();
        World world = playedBy(IDLE, scenario.with("stop.when", when)).build();
        assertThat(world.run()).isEqualTo(reason);
        assertThat(world.seconds()).isEqualTo(seconds);
        assertThat(world.winner()).contains(world.colony("blue"));
    }

    @Test
    void tenCellsInTheLargestWorldTakeLittleMemory() {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        WorldBuilder builder = World.builder(1e6, 1e6)
                .trait(Trait.ENEMY_SIGHT, 2e6)
                .colony(Colony.named("red").cells(Cell.scattered(5)), FIGHTER)
                .colony(Colony.named("blue").cells(Cell.scattered(5)), FIGHTER);
        builder.build().run();
        long before = threads.getCurrentThreadAllocatedBytes();
        builder.build().run();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(500_000);
    }
}
