package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TournamentCommandTest {
    @Test
    void neitherThreadsNorTheOrderOfEntryChangeTheStandings() {
        Result one = play("Classic idle forager --games 3 --json --threads 1");
        assertThat(play("Classic idle forager --games 3 --json --threads 3")).isEqualTo(one);
        assertThat(play("forager idle Classic --games 3 --json").json().get("standings"))
                .isEqualTo(one.json().get("standings"));
        assertThat(one.json().at("/standings/2/policy").asString()).isEqualTo("idle");
        assertThat(one.json().at("/pairs/0/first").asString()).isEqualTo("Classic");
        assertThat(one.json().at("/pairs/0/games").asInt()).isEqualTo(4);
        assertThat(one.json().at("/pairs/0/firstWins").asInt()).isEqualTo(4);
        assertThat(one.json().at("/pairs/1/games").asInt()).isEqualTo(4);
    }

    @Test
    void anUnfairScenarioFavoursNeitherPolicy() {
        JsonNode pair = play("classic CLASSIC --games 4 --json --set colonies.red.traits.lifetime=1")
                .json()
                .at("/pairs/0");
        assertThat(pair.get("firstWins").asInt()).isEqualTo(2);
        assertThat(pair.get("secondWins").asInt()).isEqualTo(2);
    }

    @Test
    void theTableSaysWhenGamesAreTooFewToTell() {
        assertThat(play("classic idle --games 2").out())
                .containsPattern("classic v idle +2 +0 +0 +100.0% +20.7% to 100.0% +unclear");
        assertThat(play("idle classic --games 8").out()).containsPattern("0.0% to 49.0% +classic");
    }

    @Test
    void aPolicyThatThrowsIsNamed(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("Broken.java"), """
                import org.cellcolony.policy.*;
                public class Broken implements Policy {
                    public void decide(Perception cell, Intention next) { throw new IllegalStateException("oops"); }
                }
                """);
        colony("tournament", "duel", "classic", source).assertFails(1, "Broken.java", "at tick", "(seed ", "oops");
    }

    @Test
    void badInputIsRefused() {
        play("classic").assertFails(2, "at least two");
        play("classic classic").assertFails(2, "entered twice");
        play("classic foragr").assertFails(2, "forager");
        play("classic idle --games 0").assertFails(2, "--games");
        play("classic idle --policy red=raider").assertFails(2, "neutral");
        colony("tournament", "evolution", "classic", "idle").assertFails(2, "two colonies");
    }

    private static Result play(String arguments) {
        return colony((Object[]) ("tournament duel --seconds 25 " + arguments).split(" ", -1));
    }
}
