package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RunCommandTest {
    @TempDir
    Path folder;

    @Test
    void theSummaryTellsTheStoryAndTimingGoesToStandardError() {
        Result result = colony("run", "Classic");
        assertThat(result.out())
                .contains("classic, seed 1", "No cell was left after", "the last to die", "█", "starved")
                .doesNotContain("cell-steps");
        assertThat(result.err()).matches("Ran [\\d,]+ cell-steps in [\\d.]+ s.\\R");
    }

    @ParameterizedTest
    @CsvSource({"0, -", "5, 100%"})
    void theProfileGoesToStandardErrorAndChangesNothingElse(int seconds, String whole) {
        Result result = colony("run", "maze", "--json", "--seconds", seconds, "--profile");

        assertThat(result.out())
                .isEqualTo(colony("run", "maze", "--json", "--seconds", seconds).out());
        assertThat(result.err())
                .contains("ns per cell-step", "minds", "paths", "physics")
                .containsPattern("\\nall .* " + whole + "\\R");
    }

    @Test
    void aSweepHasAProfileOnlyForOneRun() {
        colony("sweep", "src/test/resources/sweep-format-2/plan.yaml", "--out", folder, "--profile")
                .assertFails(2, "a profile", "--rerun");
    }

    @Test
    void jsonMatchesTheLibrary() {
        JsonNode json = colony(
                        "run",
                        "classic",
                        "--json",
                        "--seed",
                        Long.MIN_VALUE,
                        "--seconds",
                        30.05,
                        "--set",
                        "traits.speed=90")
                .json();
        World world = World.builder(Scenarios.classic())
                .seed(Long.MIN_VALUE)
                .trait(Trait.SPEED, 90)
                .build();
        world.advance(30.05);
        assertThat(json.propertyNames())
                .containsExactly(
                        "seed", "ticks", "seconds", "cellSteps", "hash", "stopReason", "winner", "food", "colonies");
        assertThat(json.get("hash").asString()).isEqualTo(world.hash());
        assertThat(json.get("seed").asLong()).isEqualTo(Long.MIN_VALUE);
        assertThat(json.get("seconds").asDouble()).isEqualTo(30.05);
        assertThat(json.get("stopReason").asString()).isEqualTo("time");
        assertThat(json.at("/colonies/1/meals").asLong())
                .isEqualTo(world.colony("blue").meals());
        assertThat(colony("run", "classic", "--json", "--seconds", 0)
                        .json()
                        .get("winner")
                        .isNull())
                .isTrue();
    }

    @Test
    void csvFilesHaveTheirRowsInAnyLocaleAndKeepTextAsText() throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            colony(
                    "run",
                    "classic",
                    "--seconds",
                    2.5,
                    "--set",
                    "colonies.red.name==SUM(1,2)",
                    "--set",
                    "traits.speed=0",
                    "--stats",
                    folder.resolve("s.csv"),
                    "--cells",
                    folder.resolve("c.csv"));
        } finally {
            Locale.setDefault(before);
        }
        assertThat(Files.readString(folder.resolve("s.csv")))
                .startsWith(
                        "tick,seconds,colony,population,births,meals,starved,aged,killed,food\r\n0,0,\"'=SUM(1,2)\",3,0,0,0,0,0,1000\r\n")
                .endsWith("50,2.5,blue,3,0,0,0,0,0,1000\r\n")
                .hasLineCount(1 + 2 * 4);
        assertThat(Files.readAllLines(folder.resolve("c.csv")))
                .hasSize(7)
                .startsWith("id,parent,colony,x,y,radius,health,age,meals,intention")
                .contains("4,,blue,1000,1000,5,40,2.5,0,patrol");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("s.csv", "c.csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            run clasic                        | did you mean 'classic'
            run missing.yaml                  | missing.yaml: cannot be read: no such file
            run classic --seed 1.5            | --seed: seed: 1.5 is not allowed
            run classic --seconds -1          | --seconds: stop.seconds: -1 is not allowed
            run classic --set traits.sped=1   | --set: traits.sped: unknown key; did you mean 'speed'
            run classic --set speed           | expected KEY=VALUE
            run classic --stats no/such/a.csv | cannot be written: no such file or folder
            run classic --cells .             | it is a folder
            run classic --jsno                | Unknown option
            rnu classic                       | did you mean 'run'
            """)
    void badInputExitsWithTwo(String arguments, String message) {
        colony((Object[]) arguments.split(" ", -1)).assertFails(2, message);
    }

    @Test
    void noOutputReplacesTheScenarioOrAnotherOutput() throws IOException {
        Path scenario = Files.writeString(
                folder.resolve("a.yaml"), colony("show", "classic").out());
        colony("run", scenario, "--stats", scenario).assertFails(2, "also an input");
        colony("run", scenario, "--stats", folder.resolve("b"), "--cells", folder.resolve("b"))
                .assertFails(2, "also the file of --stats");
        assertThat(colony("run", scenario, "--json").hash())
                .isEqualTo(colony("run", "classic", "--json").hash());
        assertThat(folder.toFile().list()).containsExactly("a.yaml");
    }

    @Test
    void validateCountsOrListsEveryProblem() throws IOException {
        assertThat(colony("validate", "classic").out()).contains("2 colonies, 6 cells and 10 food bases");
        Path file = Files.writeString(
                folder.resolve("a.yaml"), "world: {width: 0, height: 9}\ncolonies:\n - {name: a, policy: clever}\n");
        colony("validate", file).assertFails(2, "a.yaml:1: world.width", "a.yaml:3: colonies.0.policy");
        assertThat(colony("validate", file, "--verbose").err()).contains("\tat ");
    }

    @Test
    void helpNamesEveryFlag() {
        assertThat(colony("run", "--help").out())
                .contains(
                        "--seed",
                        "--seconds",
                        "--set",
                        "--json",
                        "--stats",
                        "--cells",
                        "--lineage",
                        "--policy",
                        "--save",
                        "--orders");
        colony().assertFails(2, "Commands:");
        assertThat(colony("schema").json().has("properties")).isTrue();
    }

    @Test
    void oneColonyAloneIsNoWinner() {
        assertThat(colony("run", "evolution", "--seconds", 1).out()).contains("Time was up after 1 s (20 ticks).\n");
    }
}
