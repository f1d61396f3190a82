package org.cellcolony.ai.contest;

import static org.assertj.core.api.Assertions.assertThat;

import org.cellcolony.Scenario;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.junit.jupiter.api.Test;

class BuildersTest {
    private static final Scenario SHORT_DUEL = Scenarios.duel().with("stop.seconds", 20);

    @Test
    void aBuiltTournamentIsTheReleasedOneAndOutlivesItsBuilder() {
        TournamentBuilder builder = Tournament.builder(SHORT_DUEL)
                .enter("forager", Policies.forager())
                .enter("random", Policies.random())
                .games(6)
                .seed(3);
        Tournament built = builder.build();
        builder.enter("idle", Policies.idle()).games(2);

        Tournament released = Tournament.of(SHORT_DUEL);
        released.enter("forager", Policies.forager())
                .enter("random", Policies.random())
                .games(6)
                .seed(3);
        assertThat(built.totalGames()).isEqualTo(6);
        assertThat(built.run()).hasToString(released.run().toString());
        assertThat(builder.build().run().standings()).hasSize(3);
    }

    @Test
    void aBuiltTuningIsTheReleasedOneAndOutlivesItsBuilder() {
        TuningBuilder builder = Tuning.builder(SHORT_DUEL, "red")
                .vary("speed", 40, 120)
                .games(1)
                .generations(1)
                .checkGames(2)
                .seed(3);
        Tuning built = builder.build();
        builder.vary("armour", 0, 3).checkGames(9);

        Tuning released = Tuning.of(SHORT_DUEL, "red");
        released.vary("speed", 40, 120).games(1).generations(1).checkGames(2).seed(3);
        TuningResult result = built.run();
        assertThat(result.values())
                .containsOnlyKeys("colonies.red.traits.speed")
                .isEqualTo(released.run().values());
        assertThat(result.checkGames()).isEqualTo(2);
    }
}
