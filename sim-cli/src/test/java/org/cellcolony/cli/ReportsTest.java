package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What the reports say of heritable traits, species, objectives and neutral colonies. */
class ReportsTest {
    @TempDir
    Path folder;

    private Path outposts;

    @BeforeEach
    void writeAWorldThatRedWinsInItsFirstTick() throws IOException {
        outposts = Files.writeString(folder.resolve("outposts.yaml"), """
                world: {width: 900, height: 900}
                mutation: {speed: {min: 1, max: 99, step: 1, cost: {radius: 0.1}}}
                species: [{name: snail, traits: {speed: 5}}]
                objectives: [{x: 100, y: 100, radius: 20}, {x: 500, y: 500, radius: 20}, {x: 800, y: 100, radius: 20}]
                colonies:
                  - {name: red, policy: idle, cells: [{x: 100, y: 100, species: snail}, {x: 800, y: 100}]}
                  - {name: wild, policy: idle, neutral: true}
                stop: {when: objectives}
                """);
    }

    @Test
    void theSummaryHasMeansHoldersAndNeutrals() {
        assertThat(colony("run", outposts).out())
                .contains(
                        "One colony held most of the objectives after 0.05 s (1 tick). Winner: red, which took them.",
                        "wild (neutral)",
                        "Objectives: red holds 2, nobody holds 1.")
                .containsPattern("speed of red +37.5 +37.5\n")
                .containsPattern("speed of wild +- +-\n");
        assertThat(colony(
                                "run",
                                "evolution",
                                "--seconds",
                                0.05,
                                "--set",
                                "mutation.maxHealth={min: 1, max: 99999, step: 1}",
                                "--set",
                                "traits.maxHealth=12345")
                        .out())
                .containsPattern("maxHealth of \\w+ +12,350 ");
        assertThat(colony("run", "duel", "--seconds", 1).out()).doesNotContain("mean", "Objectives", "neutral");
    }

    @Test
    void jsonHasMeansAndHoldersOnlyWhereTheScenarioDoes() {
        JsonNode json = colony("run", outposts, "--json").json();

        assertThat(json.get("objectives")).hasToString("[\"red\",null,\"red\"]");
        assertThat(json.at("/colonies/0/means")).hasToString("{\"speed\":37.5,\"radius\":5}");
        assertThat(json.at("/colonies/1/means").isNull()).isTrue();
        assertThat(colony("run", "duel", "--seconds", 1, "--json").out()).doesNotContain("means", "objectives");
    }

    @Test
    void csvFilesEndWithSpeciesAndTraits() throws IOException {
        colony("run", outposts, "--stats", folder.resolve("s.csv"), "--cells", folder.resolve("c.csv"));

        assertThat(Files.readAllLines(folder.resolve("s.csv")))
                .startsWith(
                        "tick,seconds,colony,population,births,meals,starved,aged,killed,food,mean.speed,mean.radius",
                        "0,0,red,2,0,0,0,0,0,0,37.5,5",
                        "0,0,wild,0,0,0,0,0,0,0,,");
        assertThat(Files.readAllLines(folder.resolve("c.csv")))
                .containsExactly(
                        "id,parent,colony,x,y,radius,health,age,meals,intention,species,speed",
                        "1,,red,100,100,5,40,0.05,0,idle,snail,5",
                        "2,,red,800,100,5,40,0.05,0,idle,,70");
    }

    @Test
    void theSummaryKeepsTheMeanOfTheStartWhileItDrifts() {
        World world = World.of(Scenarios.evolution());
        world.advance(60);
        double end = world.colony("grazers").mean(Trait.FEED_INTERVAL).orElseThrow();

        assertThat(end).isNotEqualTo(4);
        assertThat(colony("run", "evolution", "--seconds", 60).out())
                .containsPattern("feedInterval of grazers +4 +" + Math.round(end * 1000) / 1000.0 + "\n");
    }
}
