package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.cellcolony.ai.Scenarios;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TuneCommandTest {
    @TempDir
    Path folder;

    @Test
    void itRepairsAHandicapAlikeOnAnyThreads() throws IOException {
        Path file = folder.resolve("tuned.yaml");
        String flags = "--set colonies.red.traits.mealsToSplit=9 --vary traits.mealsToSplit=1..9 --json --threads ";
        Result result = tune(file, flags + 1);
        String written = Files.readString(file);
        assertThat(tune(file, flags + 3)).isEqualTo(result);
        assertThat(file).hasContent(written);
        assertThat(result.json().get("gainLow95").asDouble()).isPositive();
        JsonNode shown = colony("show", file, "--json").json();
        assertThat(shown.at("/colonies/0/traits/mealsToSplit").asDouble()).isIn(1.0, 2.0);
        assertThat(shown.findValues("mealsToSplit")).hasSize(1);
    }

    @Test
    void codeIsTunedAndFoundFromTheNewFolder() throws IOException {
        Files.writeString(folder.resolve("Eater.java"), """
                import java.util.List;
                import org.cellcolony.ai.Policies;
                import org.cellcolony.policy.*;
                public class Eater implements PolicyProvider {
                    static final Parameter ZEAL = Parameter.of("zeal", 0, 0, 1);
                    public String name() { return "eater"; }
                    public List<Parameter> parameters() { return List.of(ZEAL); }
                    public Policy create(PolicySpec spec) {
                        Policy chosen = spec.get(ZEAL) > 0.6 ? Policies.classic() : Policies.idle();
                        return chosen::decide;
                    }
                }
                """);
        Path scenario = Files.writeString(
                folder.resolve("own.yaml"),
                Scenarios.duel().with("colonies.red.policy", "Eater.java").toYaml());
        Path file = Files.createDirectory(folder.resolve("out")).resolve("tuned.yaml");
        String flags = "--vary parameters.zeal=0..1 --json";
        tune(scenario, file, flags).assertFails(2, "--allow-code");
        JsonNode values = tune(scenario, file, flags + " --allow-code").json().get("values");
        assertThat(values.get("colonies.red.parameters.zeal").asDouble()).isGreaterThan(0.6);
        assertThat(file).content().contains("../Eater.java");
        assertThat(colony("run", file, "--allow-code", "--json")
                        .json()
                        .at("/colonies/0/meals")
                        .asInt())
                .isPositive();
        tune(scenario, scenario, flags + " --allow-code").assertFails(2, "an input");
    }

    @Test
    void badInputIsRefusedAndWritesNothing() {
        Path file = folder.resolve("tuned.yaml");
        tune(file, "--vary traits.sped=1..9").assertFails(2, "speed");
        tune(file, "--vary speed=-5..9").assertFails(2, "-5");
        tune(file, "--vary speed=9..1").assertFails(2, "smaller first");
        tune(file, "--vary speed=9").assertFails(2, "KEY=MIN..MAX");
        tune(file, "--vary speed=1..fast").assertFails(2, "fast");
        tune(file, "--vary speed=1..9 traits.speed=2..8").assertFails(2, "twice");
        tune(file, "--vary mealsToSplit=1.5..4").assertFails(2, "1.5");
        tune(file, "--vary parameters.fleeDistance=1..9").assertFails(2, "fleeDistance");
        tune(file, "--vary speed=1..9 --colony green").assertFails(2, "green");
        tune(folder, "--vary speed=1..9").assertFails(2, "--out");
        assertThat(folder).isEmptyDirectory();
    }

    private static Result tune(Path out, String flags) {
        return tune("duel", out, flags);
    }

    private static Result tune(Object scenario, Path out, String flags) {
        String quick = "--colony red --seconds 12 --games 1 --generations 2 --check-games 10 ";
        return colony(
                Stream.concat(Stream.of("tune", scenario, "--out", out), Stream.of((quick + flags).split(" ", -1)))
                        .toArray());
    }
}
