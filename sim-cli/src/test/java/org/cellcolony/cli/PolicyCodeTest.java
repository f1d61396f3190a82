package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolicyCodeTest {
    private static final Path HUNTER = Path.of("../examples/policies/Hunter.java");
    private static final String HEAD = "import org.cellcolony.policy.*;\npublic class Mine implements Policy {\n";

    @TempDir
    Path folder;

    private Path source(String body) throws IOException {
        return Files.writeString(folder.resolve("Mine.java"), HEAD + body + "\n}");
    }

    @Test
    void theHunterPlaysTheSameFromSourceJarAndSnapshot() throws IOException {
        Result whole = colony("run", "duel", "--policy", "red=" + HUNTER, "--seconds", 40, "--json");
        assertThat(whole.hash())
                .isNotEqualTo(colony("run", "duel", "--seconds", 40, "--json").hash());

        Path jar = folder.resolve("my lib.jar");
        ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "-proc:none",
                        "-d",
                        folder.resolve("classes").toString(),
                        HUNTER.toString());
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cf",
                        jar.toString(),
                        "-C",
                        folder.resolve("classes").toString(),
                        ".");
        Path copy = Files.copy(HUNTER, folder.resolve("copy.java"));
        colony("run", "duel", "--policy", "red=" + jar + ":Nobody").assertFails(2, "no such class");
        colony("run", "duel", "--policy", "red=" + jar).assertFails(2, "name the class too");
        for (Path code : List.of(jar, copy)) {
            Path saved = folder.resolve("a.snapshot");
            colony(
                    "run",
                    "duel",
                    "--policy",
                    "red=" + code + (code.equals(jar) ? ":Hunter" : ""),
                    "--seconds",
                    20,
                    "--save",
                    saved);
            Files.delete(code);
            colony("resume", saved, "--seconds", 40).assertFails(2, "colony 'red'", "--allow-code");
            assertThat(colony("resume", saved, "--seconds", 40, "--allow-code", "--json")
                            .hash())
                    .isEqualTo(whole.hash());
        }
    }

    @Test
    void aCompileErrorShowsFileAndLine() throws IOException {
        Path file = source("public void decide(Perception cell, Intention next) {\nnext.dance(); }");
        colony("run", "duel", "--policy", "red=" + file).assertFails(2, "Mine.java:4: cannot find symbol", "dance");
    }

    @Test
    void aPolicyThatThrowsFailsTheRunAndLeavesTheLastCheckpoint() throws IOException {
        Path file = source(
                "public void decide(Perception cell, Intention next) {\nif (cell.tick() == 50) throw new IllegalStateException(\"oops\"); }");
        Path saved = folder.resolve("a.snapshot");
        colony(
                        "run",
                        "duel",
                        "--seed",
                        8,
                        "--policy",
                        "blue=" + file,
                        "--save",
                        saved,
                        "--checkpoint-every",
                        0,
                        "--stats",
                        folder.resolve("s.csv"))
                .assertFails(1, "Mine.java' of colony 'blue'", "tick 50", "seed 8", "oops", "(Mine.java:4)");
        assertThat(Snapshot.load(saved).tick()).isEqualTo(49);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("Mine.java", "a.snapshot");
    }

    @Test
    void aSnapshotRunsNoCodeThatItDoesNotHold() throws IOException {
        Path file = source("public void decide(Perception cell, Intention next) {}");
        Policy inNameOnly = Policies.idle().named(PolicySpec.of(file.toString()));
        Path saved = folder.resolve("a.snapshot");
        World.builder(Scenarios.duel())
                .policy("red", inNameOnly)
                .build()
                .snapshot()
                .save(saved);

        colony("resume", saved, "--allow-code").assertFails(2, "Mine.java", "does not hold it", "--policy");
    }

    @Test
    void codeThatAScenarioNamesRunsOnlyWhenAllowed() throws IOException {
        source(
                "static { System.setProperty(\"mine.ran\", \"yes\"); }\npublic void decide(Perception cell, Intention next) {}");
        Path scenario = Files.writeString(
                folder.resolve("a.yaml"),
                colony("show", "duel", "--policy", "red=Mine.java").out());
        colony("run", scenario).assertFails(2, "'Mine.java'", "--allow-code");
        assertThat(colony("validate", scenario).out()).contains("was not checked");
        assertThat(colony("run", scenario, "--policy", "red=idle").code()).isZero();
        assertThat(System.getProperty("mine.ran")).isNull();
        assertThat(colony("run", scenario, "--allow-code").code()).isZero();
        assertThat(System.clearProperty("mine.ran")).isEqualTo("yes");
    }

    @Test
    void wrongNamesAreExplained() throws IOException {
        colony("run", "duel", "--policy", "rde=idle").assertFails(2, "did you mean 'red'");
        colony("run", "duel", "--policy", "red=raidr").assertFails(2, "did you mean 'raider'");
        colony("run", "duel", "--policy", "red=Missing.java").assertFails(2, "no such file");
        colony("run", "duel", "--policy", "red=" + Files.writeString(folder.resolve("A.java"), "class A {}"))
                .assertFails(2, "needs one public class");
        colony("run", "duel", "--policy", "red=" + Files.writeString(folder.resolve("a.jar"), "text") + ":A")
                .assertFails(2, "cannot be opened");
    }
}
