package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.IntStream;
import org.cellcolony.Colony;
import org.cellcolony.World;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChampionTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic", "idle", "random", "forager", "raider", "guardian", "conqueror"})
    void itWinsAtLeastThreeGamesInFiveAgainst(String opponent) {
        long wins = IntStream.range(0, 10)
                .filter(game -> {
                    String side = game % 2 == 0 ? "red" : "blue";
                    World world = World.builder(Scenarios.duel().with("colonies.*.policy", opponent))
                            .seed(game)
                            .policy(side, Policies.champion())
                            .build();
                    world.run();
                    return world.winner().map(Colony::name).equals(Optional.of(side));
                })
                .count();

        assertThat(wins).isGreaterThanOrEqualTo(6);
    }
}
