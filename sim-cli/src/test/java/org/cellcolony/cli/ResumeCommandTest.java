package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.cellcolony.Food;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.order.Selection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumeCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"fast", "rigid"})
    void aResumedRunPrintsWhatTheUnbrokenRunPrints(String physics) {
        Path file = folder.resolve("a.snapshot");
        colony(
                "run",
                "duel",
                "--set",
                "world.physics=" + physics,
                "--policy",
                "red=Raider",
                "--seconds",
                12.35,
                "--save",
                file);
        assertThat(colony("validate", file).out()).contains("valid snapshot at 12.35 s");
        colony("resume", file, "--seconds", 20, "--save", file);
        assertThat(colony("resume", file, "--seconds", 40, "--json").json())
                .isEqualTo(colony(
                                "run",
                                "duel",
                                "--set",
                                "world.physics=" + physics,
                                "--policy",
                                "red=raider",
                                "--seconds",
                                40,
                                "--json")
                        .json());
    }

    @Test
    void misuseIsExplained() throws IOException {
        Path file = folder.resolve("a.snapshot");
        colony("run", "classic", "--seconds", 10, "--save", file);
        colony("resume", file, "--seconds", 5).assertFails(2, "counts from time zero");
        colony("resume", file, "--set", "traits.speed=1").assertFails(2, "only stop.when and stop.seconds");
        colony("resume", file, "--stats", file).assertFails(2, "also an input");
        colony("run", file).assertFails(2, "use 'colony resume'");
        colony("run", "classic", "--save", folder.resolve("no/a")).assertFails(2, "cannot be written");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 200));
        colony("resume", file).assertFails(2, "cut off");
        colony("validate", file).assertFails(2, "cut off");
    }

    @Test
    void aHostsGameReplaysFromItsScenarioAndLog() throws IOException {
        World game = World.builder(800, 800)
                .seed(5)
                .colony("red", Policies.guardian())
                .colony("blue", Policies.raider())
                .build();
        game.advance(1);
        game.addFood(Food.at(400, 400));
        game.addCell("red", 400, 400);
        game.addCell("blue", 100, 100);
        game.advance(2);
        game.snapshot().save(folder.resolve("early.snapshot"));
        game.submit(Selection.rectangle(0, 0, 800, 800).ofColony("red").moveTo(700, 700));
        game.advance(250);
        game.addCell("red", 1, 1);
        Path scenario =
                Files.writeString(folder.resolve("game.yaml"), game.scenario().toYaml());
        Path log = folder.resolve("orders.json");
        game.orderLog().save(log);

        assertThat(colony("run", scenario, "--orders", log, "--json").hash()).isEqualTo(game.hash());
        assertThat(colony("resume", folder.resolve("early.snapshot"), "--orders", log, "--seconds", 253, "--json")
                        .hash())
                .isEqualTo(game.hash());
        assertThat(colony("run", scenario, "--orders", log, "--policy", "blue=idle")
                        .err())
                .contains("recorded with hash " + game.hash());
        assertThat(colony(
                                "resume",
                                folder.resolve("early.snapshot"),
                                "--orders",
                                log,
                                "--seconds=253",
                                "--policy=red=idle")
                        .err())
                .contains("recorded with hash " + game.hash());
    }
}
