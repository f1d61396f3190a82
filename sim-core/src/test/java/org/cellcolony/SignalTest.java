package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.EATER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.error.SimulationException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.SeenCell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignalTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void whatIsWrittenIsReadInTheNextTickAndTheOldestWriterWins(int threads) {
        Policy talking = (cell, next) -> {
            SeenCell ally = cell.nearestAlly();
            next.remember(0, (float) cell.board(2));
            next.remember(1, (float) (ally == null ? -1 : ally.signal()));
            next.remember(2, (float) cell.signal());
            if (cell.id() > 4) {
                next.post(2, -1);
                next.post(2, (double) (10 * cell.id() + cell.tick()));
            }
            next.show((double) cell.tick());
        };
        try (World world = playedBy(IDLE, Worlds.plain(""))
                .policy("red", talking)
                .threads(threads)
                .build()) {
            world.edit(Edit.addCell("red", Cell.scattered(3000)));
            world.step();
            assertThat(memories(world)).containsOnly(List.of(0f, 0f, 0f));
            world.step();
            assertThat(memories(world)).containsOnly(List.of(51f, 1f, 1f));
            assertThat(List.of(
                            world.colony("red").board(2), world.colony("blue").board(2)))
                    .containsExactly(52.0, 0.0);
        }
    }

    private static Stream<List<Float>> memories(World world) {
        return world.cells().stream().map(cell -> List.of(cell.memory(0), cell.memory(1), cell.memory(2)));
    }

    @Test
    void policiesReadVariablesAndDaughtersShowTheirParentsSignal() {
        Policy policy = (cell, next) -> {
            if (cell.tick() == 1) {
                next.show(cell.variable("infected") + cell.worldVariable("season"));
            }
            EATER.decide(cell, next);
        };
        Scenario scenario = Worlds.plain("food: [{x: 9, y: 9}]")
                .with(Map.of("traits.mealsToSplit", 1, "variables.cell.infected", 2, "variables.world.season", 5));
        World world = playedBy(policy, scenario).build();
        world.addCell("red", 9, 9);
        world.advance(4);

        assertThat(world.cells()).extracting(Cell::signal).containsExactly(7.0, 7.0);
    }

    @Test
    void aBadSignalFailsTheRun() {
        Map.<Policy, String>of(
                        (cell, next) -> next.post(16, 1),
                        "indexes 0 to 15",
                        (cell, next) -> next.show(Double.NaN),
                        "finite")
                .forEach((policy, cause) -> {
                    World world = playedBy(policy, Worlds.plain("")).build();
                    world.addCell("red", 9, 9);
                    assertThatThrownBy(world::step)
                            .isInstanceOf(SimulationException.class)
                            .hasMessageContaining(cause);
                });
    }
}
