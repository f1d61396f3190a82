package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;

import java.util.stream.IntStream;
import org.cellcolony.event.Event;
import org.cellcolony.rules.StopReason;
import org.cellcolony.rules.StopWhen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VictoryTest {
    private static World field(StopWhen when) {
        return playedBy(
                        IDLE,
                        Scenario.builder(1000, 1000)
                                .objective(100, 100, 50)
                                .objective(500, 500, 50)
                                .objective(900, 900, 50)
                                .objective(100, 900, 50)
                                .colony(Colony.named("red"))
                                .colony(Colony.named("blue"))
                                .colony(Colony.named("wild").neutral())
                                .stopWhen(when)
                                .stopAfter(5)
                                .build())
                .build();
    }

    @Test
    void holdingMoreThanHalfWinsOverNumbers() {
        World world = field(StopWhen.OBJECTIVES);
        IntStream.range(0, 9).forEach(index -> world.addCell("blue", 700, 100));
        Cell leaver = world.addCell("red", 100, 100);
        world.addCell("red", 500, 500);
        world.addCell("red", 900, 900);
        Cell guard = world.addCell("wild", 930, 900);
        world.addCell("wild", 100, 900);
        world.step();
        world.remove(leaver);
        world.step();
        assertThat(world.objectives())
                .extracting(objective -> objective.holder().map(Colony::name).orElse("-"))
                .containsExactly("red", "red", "-", "-");
        assertThat(world.stopReason()).isEmpty();

        world.remove(guard);
        assertThat(world.run()).isEqualTo(StopReason.OBJECTIVES);
        assertThat(world.winner()).contains(world.colony("red"));
    }

    @Test
    void anObjectiveChangesHandsOnlyWhenItIsUncontested() {
        World world = field(StopWhen.NEVER);
        Cell holder = world.addCell("red", 500, 500);
        world.step();
        world.addCell("blue", 520, 500);
        world.step();
        assertThat(world.objectives().get(1).holder()).contains(world.colony("red"));
        world.remove(holder);
        world.recordEvents(true);
        world.step();
        assertThat(world.takeEvents())
                .singleElement()
                .matches(event -> event.kind() == Event.Kind.OBJECTIVE_TAKEN && event.amount() == 1);
        assertThat(world.fork().objectives().get(1).holder().map(Colony::name)).contains("blue");
    }

    @ParameterizedTest
    @CsvSource({"LAST_COLONY, LAST_COLONY", "NEVER, TIME"})
    void aNeutralColonyNeitherWinsNorKeepsTheGameGoing(StopWhen when, StopReason reason) {
        World world = field(when);
        world.addCell("blue", 300, 300);
        IntStream.range(0, 9).forEach(index -> world.addCell("wild", 700, 100));
        assertThat(world.run()).isEqualTo(reason);
        assertThat(world.winner()).contains(world.colony("blue"));
    }
}
