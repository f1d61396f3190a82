package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DebuggingCommandTest {
    @TempDir
    Path folder;

    @Test
    void theSummaryCountsImpossibleIntentionsByReason() throws IOException {
        String red = "red="
                + ClassEntries.bot(
                        folder,
                        "Bot",
                        "",
                        "if (cell.tick() <= 20) next.attack(cell.id()); else next.walkTo(0, 0, -1);");
        Path saved = folder.resolve("saved");
        assertThat(colony("run", "duel", "--policy", red, "--seconds", 2, "--save", saved)
                        .out())
                .contains("""
                The policy of red formed 126 impossible intentions:
                  120 to walk with a negative arrival distance
                    6 to attack a cell that is no enemy
                """);
        assertThat(colony("resume", saved, "--allow-code", "--seconds", 3).out())
                .contains("120 to walk", "126 before the snapshot");
    }

    @Test
    void aTraceFollowsOneCellToItsEndAndChangesNothing() {
        Result traced = colony("run", "duel", "--seconds", 15, "--trace", 1);
        assertThat(traced.out())
                .startsWith("tick 20, 1 s: cell 1 of red at")
                .contains("  saw   canEat() = true\n", "  chose eat()\n", "cell 1 has split")
                .endsWith(colony("run", "duel", "--seconds", 15).out());
        Result json = colony("run", "duel", "--seconds", 2, "--trace", 1, "--json", "--policy", "red=champion");
        assertThat(json.hash())
                .isEqualTo(colony("run", "duel", "--seconds", 2, "--json", "--policy", "red=champion")
                        .hash());
        assertThat(json.err()).contains("  saw   ", "  chose ");
        assertThat(colony("run", "duel", "--seconds", 2, "--trace", 999).err()).contains("no cell 999 decided");
    }

    @Test
    void theErrorsOfBothColoniesComeAtOnce() throws IOException {
        colony(
                        "run",
                        "duel",
                        "--guard",
                        "--policy",
                        "red=" + ClassEntries.bot(folder, "One", "", "next.dance();"),
                        "--policy",
                        "blue=" + ClassEntries.bot(folder, "Two", "", "System.nanoTime();"))
                .assertFails(2, "One.java:5: cannot find symbol", "Two.java:5: the guard does not allow");
    }

    @Test
    void theGuardHoldsForAScheduledPolicyAndAfterAResume() throws IOException {
        ClassEntries.bot(folder, "Loops", "", "while (cell.tick() > 60) {}");
        Path scenario = Files.writeString(
                folder.resolve("a.yaml"),
                colony("show", "duel").out() + "schedule: [{at: 1, do: setPolicy, colony: red, policy: Loops.java}]\n");
        colony("run", scenario, "--allow-code", "--guard").assertFails(1, "at tick 61", "steps (Loops.java:5)");
        colony("run", scenario, "--allow-code", "--seconds", 2, "--save", folder.resolve("saved"));
        colony("resume", folder.resolve("saved"), "--allow-code", "--seconds", 9, "--budget", 99)
                .assertFails(1, "99 steps");
    }

    @Test
    void aFailingMeasureStillLeavesAReplay() throws IOException {
        Files.writeString(folder.resolve("Fragile.java"), """
                public class Fragile implements org.cellcolony.Measure {
                    public double of(org.cellcolony.WorldView world) { return 1 / (7 - world.tick()); }
                }""");
        Path scenario = Files.writeString(
                folder.resolve("a.yaml"),
                colony("show", "duel").out() + "measures: [{name: fragile, measure: Fragile.java}]\n");
        colony("run", scenario, "--allow-code", "--replay", folder.resolve("a.html"))
                .assertFails(1, "by zero", "the replay was written");
        assertThat(folder.resolve("a.html")).content().contains("\"failure\":", ",6,7]");
    }

    @Test
    void aFolderOfSourcesAndAProcessPlayInASweep() throws IOException {
        ClassEntries.bot(folder.resolve("ours"), "Lead", "", "next.patrol();");
        Files.copy(Path.of("../examples/policies/starter.py"), folder.resolve("bot.py"));
        Path plan = Files.writeString(
                folder.resolve("plan.yaml"),
                "{scenario: duel, set: {stop.seconds: 2}, vary: {colonies.red.policy: [ours/, 'exec:python3 bot.py']}}");
        colony("sweep", plan, "--out", folder.resolve("out")).assertFails(2, "--allow-code");
        assertThat(colony("sweep", plan, "--out", folder.resolve("out"), "--allow-code")
                        .out())
                .contains("2 ok");
    }

    @Test
    void checkPolicySaysByItsExitCodeWhetherThePolicyPassed() throws IOException {
        Path bot = ClassEntries.bot(folder, "Bot", "int count;", "count++;");
        Path scene = Files.writeString(
                folder.resolve("a.yaml"), colony("show", "duel", "--seconds", 3).out());
        Result failed = colony("check-policy", bot, "--only-on", scene);
        assertThat(failed.code()).isEqualTo(1);
        assertThat(failed.out())
                .contains("a.yaml: it keeps state in a field: Bot.count")
                .doesNotContain("maze");
        assertThat(colony("check-policy", "raider", "--only-on", scene).code()).isZero();
        colony("check-policy", ClassEntries.bot(folder, "Bad", "", "next.dance();"))
                .assertFails(2, "Bad.java:5");
    }
}
