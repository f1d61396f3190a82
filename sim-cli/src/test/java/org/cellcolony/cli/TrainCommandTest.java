package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.ai.learn.Network;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TrainCommandTest {
    private static final Path FIXTURES = Path.of("src/test/resources/training-format-1");

    @TempDir
    Path folder;

    private Result train(String out, int generations, Object... flags) {
        String quick = "train duel --colony red --against classic self --games 4 --set stop.seconds=12 --generations ";
        return colony(Stream.of(
                        Stream.of((quick + generations).split(" ", -1)),
                        Stream.of("--out", folder.resolve(out)),
                        Stream.of(flags))
                .flatMap(part -> part)
                .toArray());
    }

    @Test
    void aResumedTrainingWritesTheSameFilesAsAnUnbrokenOne() throws IOException {
        Path checkpoint = folder.resolve("kept");
        Result unbroken = train("a.json", 5, "--threads", 1, "--curve", folder.resolve("a.csv"));
        train("b.json", 2, "--checkpoint", checkpoint);
        train("b.json", 5, "--checkpoint", checkpoint, "--seed", 2).assertFails(2, "seed was '1'");
        train("b.json", 1, "--checkpoint", checkpoint).assertFails(2, "already at generation 2");
        Result resumed = train("b.json", 5, "--checkpoint", checkpoint, "--curve", folder.resolve("b.csv"));

        assertThat(resumed.err()).contains("from generation 2");
        assertThat(resumed.out()).isEqualTo(unbroken.out().replace("a.json", "b.json"));
        assertThat(folder.resolve("b.json")).hasSameBinaryContentAs(folder.resolve("a.json"));
        assertThat(Files.readAllLines(folder.resolve("b.csv")))
                .hasSize(6)
                .isEqualTo(Files.readAllLines(folder.resolve("a.csv")));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.json", "a.csv", "b.json", "b.csv", "kept");
    }

    @Test
    void aTrainedFilePlaysInRunsScenariosSweepsAndSnapshots() throws IOException {
        Path network = Files.copy(FIXTURES.resolve("network.json"), folder.resolve("learned.json"));
        Path scenario = Files.writeString(
                folder.resolve("world.yaml"),
                Scenarios.duel()
                        .with("colonies.red.policy", "learned.json")
                        .with("stop.seconds", 20)
                        .toYaml());
        Path plan = Files.writeString(folder.resolve("plan.yaml"), "scenario: world.yaml");
        String hash = colony("run", "duel", "--seconds", 20, "--policy", "red=" + network, "--json")
                .hash();
        JsonNode swept = colony("sweep", plan, "--rerun", 0, "--json").json();

        assertThat(Network.load(network).toJson()).isEqualTo(Files.readString(network));
        assertThat(hash).isEqualTo("9d97a76a2cd1c34c");
        assertThat(colony("run", scenario, "--json").hash()).isEqualTo(hash);
        assertThat(colony("run", scenario, "--seed", swept.get("seed"), "--json")
                        .json())
                .isEqualTo(swept);
        colony("run", scenario, "--seconds", 7.1, "--save", folder.resolve("saved"));
        Files.delete(network);
        assertThat(colony("resume", folder.resolve("saved"), "--seconds", 20, "--json")
                        .hash())
                .isEqualTo(hash);
        colony("validate", scenario).assertFails(2, "learned.json");
    }

    @Test
    void aCheckpointOfFormatOneResumes() throws IOException {
        Path checkpoint = Files.copy(FIXTURES.resolve("checkpoint"), folder.resolve("a.json.checkpoint"));

        assertThat(train("a.json", 11).err()).contains("from generation 11");
        assertThat(folder.resolve("a.json")).hasSameTextualContentAs(FIXTURES.resolve("network.json"));
        assertThat(checkpoint).doesNotExist();
    }

    @Test
    void secondsEndTheGamesAndDrawsAreNotCalledWins() {
        Result drawn = train("a.json", 1, "--seconds", 1);

        assertThat(drawn.out()).contains("score of the trial networks", "50%").doesNotContain("wins");
        assertThat(drawn.out()).isNotEqualTo(train("a.json", 1).out());
    }

    @Test
    void badArgumentsAreRefusedBeforeAnyGame() {
        train("a.txt", 1).assertFails(2, ".json");
        train("missing/a.json", 1).assertFails(2, "cannot be written");
        train("a.json", 1, "--colony", "rde").assertFails(2, "no colony 'rde'", "did you mean 'red'");
        train("a.json", 1, "--colony", "purple").assertFails(2, "no colony 'purple'", "red, blue");
        train("a.json", 1, "--against", "clasic").assertFails(2, "did you mean 'classic'");
        train("a.json", 1, "--games", 5).assertFails(2, "odd");
        assertThat(folder).isEmptyDirectory();
    }

    private Result trainWide(String arguments) {
        String flags = " --colony red --seconds 8 --games 4 --generations 2 --out";
        return colony(Stream.concat(
                        Stream.of(("train " + arguments + flags).split(" ", -1)),
                        Stream.of(folder.resolve("wide.json")))
                .toArray());
    }

    @Test
    void everyScenarioHasItsPartInATrainingAndTheFileNamesItsLayout() throws IOException {
        Set<String> networks = new HashSet<>();
        for (String scenarios : List.of("duel", "duel maze", "level:1..3 duel", "level:1..4 duel")) {
            Result result = trainWide(
                    scenarios + " --against self --method PPO --observer basic+grid(side=3) --action-set tactics");
            assertThat(result.out()).contains("Wrote");
            networks.add(Files.readString(folder.resolve("wide.json")));
        }

        assertThat(networks).hasSize(4).allMatch(json -> json.contains("basic-v1+grid-v1(side=3, square=6)"));
        assertThat(colony("run", "level:9", "--seconds", 2, "--policy", "red=" + folder.resolve("wide.json"))
                        .out())
                .contains("Hash");
    }

    @Test
    void aWrongScenarioMethodOrLayoutIsNamed() {
        trainWide("duel evolution").assertFails(2, "'evolution'");
        trainWide("duel level:5..1").assertFails(2, "lower seed first");
        trainWide("duel --method dqn").assertFails(2, "evolution, ppo");
        trainWide("duel --observer sonar").assertFails(2, "no observer sonar");
        trainWide("duel --action-set heading").assertFails(2, "has controls");
    }
}
