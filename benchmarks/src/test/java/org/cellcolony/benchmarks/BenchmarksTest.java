package org.cellcolony.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BenchmarksTest {
    @Test
    void everyPhaseOfAProfileHasACounter() {
        assertThat(World.of(Scenarios.meadow(1)).startProfile(() -> 0).phases().keySet())
                .containsExactlyElementsOf(Phases.names());
    }

    @Test
    void theRuleIsTimedOnTheSameCellsAsTheWorldWithoutIt() {
        Visiting visiting = new Visiting();
        visiting.side = 2;
        visiting.start();
        Visiting.Costs costs = new Visiting.Costs();
        visiting.run(costs);
        World meadow = World.of(Scenarios.meadow(2));
        meadow.advance(5);
        long before = meadow.cellSteps();
        meadow.advance(60);
        assertThat(costs.visits).isEqualTo(meadow.cellSteps() - before);
    }

    @Test
    void theBaselineMovesAsManyDiscsAsTheMeadowHasCells() {
        StockBox2d stock = new StockBox2d();
        stock.side = 3;
        stock.start();
        Work work = new Work();
        stock.run(work);
        assertThat(work.cellSteps).isEqualTo(90 * work.ticks).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void theWalledMeadowIsAFifthWallsAndConnectedAndItsCellsFight(int wallLength) {
        World world = World.of(WalledMeadow.of(32, wallLength, 1));
        double tile = world.terrain().tileSize().orElseThrow();
        Set<Integer> open = IntStream.range(0, 256 * 256)
                .filter(index -> !world.terrain().isWallTile(((index & 255) + 0.5) * tile, ((index >> 8) + 0.5) * tile))
                .boxed()
                .collect(Collectors.toCollection(HashSet::new));
        assertThat(256 * 256 - open.size()).isEqualTo(256 * 256 / 5);
        Deque<Integer> frontier = new ArrayDeque<>(List.of(open.iterator().next()));
        while (!frontier.isEmpty()) {
            int index = frontier.removeFirst();
            IntStream.of(
                            index - 256,
                            index + 256,
                            (index & 255) == 0 ? -1 : index - 1,
                            (index & 255) == 255 ? -1 : index + 1)
                    .filter(open::remove)
                    .forEach(frontier::addLast);
        }
        assertThat(open).isEmpty();
        world.advance(8);
        assertThat(world.colonies()).allMatch(colony -> colony.killed() > 50);
    }
}
