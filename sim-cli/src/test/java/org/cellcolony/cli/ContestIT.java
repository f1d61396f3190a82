package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A class's contest, and what only a process of its own can show: kills and exits. */
class ContestIT {
    @TempDir
    Path folder;

    private Process start(String line) throws IOException {
        Stream<Object> jar = Stream.of("-jar", Path.of("target/colony.jar").toAbsolutePath());
        return JdkTools.java(
                folder,
                Stream.concat(jar, Stream.of(line.split(" ", -1)).map(word -> word.replace('~', ' ')))
                        .toArray());
    }

    @Test
    void twelveEntriesOnThreeMapsGiveTheSameTablesOnAnyThreadsAndAfterKills() throws Exception {
        ClassEntries.write(folder.resolve("entries"));
        String contest = "tournament duel entries --also-on maze --also-on siege --guard --games 2 --seconds 10 ";
        Result one = Result.of(start(contest + "--threads 1 --out one"));
        assertThat(one.code()).as(one.err()).isZero();
        assertThat(one.err())
                .contains("left out of entries: notes.txt;", "Broken.java forfeits every game")
                .doesNotContain("first call");
        assertThat(one.out()).contains("score on", "Broken.java forfeited 66 games");

        List<CSVRecord> games = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Files.readString(folder.resolve("one/games.csv"))))
                .getRecords();
        assertThat(games).hasSize(66 * 3 * 2);
        assertThat(games.get(0).toMap().keySet())
                .containsExactly("game", "scenario", "seed", "first", "second", "winner", "forfeit", "hash");
        for (CSVRecord game : games) {
            List<String> faulty = Stream.of(game.get("first"), game.get("second"))
                    .filter(ClassEntries.FORFEITS::containsKey)
                    .toList();
            assertThat(game.get("forfeit").isEmpty()).isEqualTo(faulty.isEmpty());
            assertThat(game.get("hash").isEmpty()).isEqualTo(!faulty.isEmpty());
            if (faulty.size() == 1) {
                assertThat(game.get("forfeit"))
                        .startsWith(faulty.get(0) + " " + ClassEntries.FORFEITS.get(faulty.get(0)));
                assertThat(game.get("winner")).isNotEmpty().isNotEqualTo(faulty.get(0));
            }
        }

        assertThat(Result.of(start(contest + "--threads 2 --out two")).out()).isEqualTo(one.out());
        for (int third = 1; third < 3; third++) {
            Process killed = start(contest + "--threads 2 --out killed");
            while (killed.isAlive()
                    && folder.resolve("killed/journal").toFile().length()
                            < Files.size(folder.resolve("one/journal")) * third / 3) {
                Thread.sleep(1);
            }
            killed.destroyForcibly().waitFor();
            assertThat(folder.resolve("killed/games.csv")).doesNotExist();
        }
        assertThat(Result.of(start(contest + "--out killed")).out()).isEqualTo(one.out());
        for (String file : List.of("games.csv", "report.html", "manifest.json")) {
            assertThat(List.of(folder.resolve("two/" + file), folder.resolve("killed/" + file)))
                    .allSatisfy(other -> assertThat(other).hasSameBinaryContentAs(folder.resolve("one/" + file)));
        }
    }

    @Test
    void checkPolicyIsNotBuriedUnderWhatAPolicyPrints() throws Exception {
        ClassEntries.bot(folder, "Chatty", "", "System.out.println(1); System.err.println(2);");
        Files.writeString(
                folder.resolve("a.yaml"),
                Result.colony("show", "duel", "--seconds", 3).out());
        Result result = Result.of(start("check-policy Chatty.java --only-on a.yaml"));
        assertThat(result.out()).startsWith("Passed");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void anExitThatNoRewritingSeesIsNoSuccess() throws Exception {
        ClassEntries.bot(
                folder,
                "Sly",
                "",
                "try { System.class.getMethod(\"ex\" + \"it\", int.class).invoke(null, 0); } catch (Exception e) {}");
        Result.of(start("run duel --policy red=Sly.java")).assertFails(1, "called System.exit", "(Sly.java:5)");
        Result.of(start("tournament duel Sly.java idle")).assertFails(1, "called System.exit");
    }

    @Test
    @Timeout(120)
    void aBotThatHangsDoesNotOutliveAKilledCommand() throws Exception {
        Process command = start("run duel --time-limit 600 --policy red=exec:sleep~600;~sleep~600");
        List<ProcessHandle> sleepers = List.of();
        // The shell, its sleep, and the watcher.
        while (sleepers.size() < 3) {
            assertThat(command.isAlive()).isTrue();
            Thread.sleep(10);
            sleepers = command.descendants().toList();
        }
        command.destroyForcibly().waitFor();
        // One that has ended has no command, even while nobody has collected it.
        while (sleepers.stream().anyMatch(process -> process.info().command().isPresent())) {
            Thread.sleep(10);
        }
    }
}
