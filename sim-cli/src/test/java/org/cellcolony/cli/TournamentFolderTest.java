package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TournamentFolderTest {
    @TempDir
    Path folder;

    private Result play(String line, Object... more) {
        Stream<String> words = Stream.of(("tournament duel --seconds 10 --games 2 " + line).split(" ", -1))
                .map(word -> word.replace("@", folder + "/"));
        return colony(Stream.concat(words, Stream.of(more)).toArray());
    }

    private List<String> games(String out) throws IOException {
        return Files.readAllLines(folder.resolve(out).resolve("games.csv"));
    }

    @Test
    void aFolderChangesNothingThatIsPrintedAndMoreGamesExtendIt() throws IOException {
        assertThat(play("classic raider idle --out @out").out())
                .isEqualTo(play("classic raider idle").out());
        List<String> before = games("out");
        assertThat(play("classic raider idle --out @out --games 4").out())
                .isEqualTo(play("classic raider idle --games 4").out());
        assertThat(games("out")).hasSize(13).startsWith(before.toArray(String[]::new));
        assertThat(Files.readAllLines(folder.resolve("out/journal"))).hasSize(12);
    }

    @Test
    void aFolderOfAnotherTournamentIsRefusedByWhatDiffers() throws IOException {
        ClassEntries.bot(folder, "Mine", "", "next.eat();");
        Files.writeString(folder.resolve("bot.sh"), "exit 1");
        String bot = "exec:sh " + folder.resolve("bot.sh");
        assertThat(play("@Mine.java idle --out @out --games 4", bot).code()).isZero();
        play("@Mine.java idle --out @out", bot).assertFails(2, "another tournament", "can grow but not shrink");
        play("@Mine.java idle --out @out --guard --seed 2 --also-on maze", bot)
                .assertFails(2, "budget was absent", "seed was '1'", "tournament.maps");
        play("idle @Mine.java --out @out --games 4", bot).assertFails(2, "tournament.entries");
        Files.writeString(folder.resolve("bot.sh"), "exit 2");
        play("@Mine.java idle --out @out --games 4", bot).assertFails(2, "exec:sh ", "has changed");
        ClassEntries.bot(folder, "Mine", "", "next.idle();");
        play("@Mine.java idle --out @out --games 4 --rerun 0", bot).assertFails(2, "has changed");

        Path plan = Files.writeString(folder.resolve("plan.yaml"), "{scenario: duel, set: {stop.seconds: 1}}");
        colony("sweep", plan, "--out", folder.resolve("out")).assertFails(2, "holds a tournament");
        colony("sweep", plan, "--out", folder.resolve("swept"));
        play("classic idle --out @swept").assertFails(2, "holds a sweep");
    }

    @Test
    void aFolderOfFormat1GoesOn() throws IOException {
        Path fixture = Path.of("src/test/resources/tournament-format-1");
        Files.createDirectory(folder.resolve("out"));
        for (String file : List.of("manifest.json", "journal")) {
            Files.copy(fixture.resolve(file), folder.resolve("out").resolve(file));
        }
        assertThat(play(
                                "classic idle src/test/resources/tournament-format-1/entries --guard --out @out",
                                "exec:echo hello >&2")
                        .code())
                .isZero();
        assertThat(folder.resolve("out/games.csv")).hasSameBinaryContentAs(fixture.resolve("games.csv"));
        assertThat(folder.resolve("out/journal")).content().startsWith(Files.readString(fixture.resolve("journal")));
        assertThat(folder.resolve("out/logs/game-4-second.txt")).hasContent("hello");
    }

    @Test
    void aRerunRepeatsItsRowAndAForfeitStillGetsAReplay() throws IOException {
        ClassEntries.bot(folder, "Late", "", "if (cell.tick() == 50) while (true) {}");
        String contest = "classic raider @Late.java --also-on maze --budget 5000 --out @out";
        play(contest);
        assertThat(games("out").get(8))
                .startsWith("7,maze,")
                .contains(",raider,classic,")
                .endsWith(play(contest + " --rerun 7 --json").hash());
        Result forfeit = play(contest + " --rerun 2 --replay @game.html");
        forfeit.assertFails(1, "Game 2 on duel: classic (red) v ", "at tick 50", "5,000 steps (Late.java:5)");
        assertThat(folder.resolve("game.html"))
                .content()
                .contains("\"failure\":\"the policy", ",49,50]", "\"name\":\"Game 2 on duel: classic (red) v ");
        play(contest + " --rerun 12").assertFails(2, "--rerun", "0 to 11");
        play(contest + " --replay @game.html").assertFails(2, "--rerun GAME");
    }

    @Test
    void aSoundEntryHasTheSameHashesWithAndWithoutTheGuard() throws IOException {
        String contest =
                "../examples/policies/Hunter.java ../examples/policies/Skirmisher.java --also-on siege --seconds 60";
        play(contest + " --out @plain");
        play(contest + " --out @guarded --guard");
        assertThat(games("guarded")).hasSize(5).isEqualTo(games("plain"));
    }

    @Test
    void withoutTheGuardAllBrokenEntriesAreNamedAtOnceAndNothingIsPlayed() throws IOException {
        ClassEntries.bot(folder.resolve("all"), "One", "", "next.dance();");
        ClassEntries.bot(folder.resolve("all"), "Two", "", "next.sing();");
        play("@all --out @out").assertFails(2, "One.java:5", "Two.java:5", "--guard");
        assertThat(folder.resolve("out")).doesNotExist();
        play("@Missing.java idle --guard").assertFails(2, "no such file");
    }

    @Test
    void entriesAsStudentsHandThemInPlayOrForfeit() throws IOException {
        Path all = folder.resolve("all");
        Path packed = ClassEntries.bot(folder, "Packed", "", "next.patrol();");
        JdkTools.run("javac", "-proc:none", packed);
        ClassEntries.bot(all, "Fine", "", "");
        JdkTools.run("jar", "cf", all.resolve("packed.jar"), "-C", folder, "Packed.class");
        Files.writeString(
                all.resolve("Fine (1).JAVA"),
                "\uFEFF" + Files.readString(all.resolve("Fine.java")),
                StandardCharsets.UTF_16LE);
        Files.writeString(all.resolve("Empty.java"), "");
        Files.writeString(all.resolve("Latin.java"), "// café", StandardCharsets.ISO_8859_1);
        Files.writeString(all.resolve("text.jar"), "no jar");
        Files.writeString(all.resolve("weights.json"), "{}");
        ClassEntries.bot(all, "Long", "", "double sum = cell.x()" + " + cell.y()".repeat(50_000) + ";");
        Files.createSymbolicLink(Files.createDirectory(all.resolve("circle")).resolve("again"), all.resolve("circle"));
        JsonNode result = play("@all --guard --json --seconds 1").json();
        assertThat(result.get("standings")).hasSize(9);
        assertThat(result.get("forfeits")
                        .valueStream()
                        .map(forfeit -> forfeit.get("policy").asString()))
                .containsExactly("Empty.java", "Latin.java", "Long.java", "circle", "text.jar", "weights.json");
        assertThat(result.at("/forfeits/1/reason").asString()).contains("UTF-8");
        assertThat(result.toString()).doesNotContain(folder.toString());
    }

    @Test
    void aProcessCanHaveALabelAndAScriptGetsAHint() {
        assertThat(play("idle", "team5=exec:A=1; printf 'TypeError: x\\n  at y\\nv20' >&2; exit 1")
                        .out())
                .contains("team5 forfeited 2 games", "exit code 1 (TypeError: x)");
        play("idle ../examples/policies/starter.py").assertFails(2, "'exec:python3 bot.py'");
    }

    @Test
    void aFolderWithOnePolicyIsOneEntry() throws IOException {
        ClassEntries.bot(folder.resolve("ours"), "Lead", "", "new Moves();");
        Files.writeString(folder.resolve("ours/Moves.java"), "class Moves {}");
        Files.writeString(folder.resolve("ours/LeadTest.java"), "import org.junit.Gone;\nclass LeadTest {}");
        Files.writeString(
                Files.createDirectories(folder.resolve("ours/src/test/java")).resolve("Help.java"),
                "class Help extends LeadTest {}");
        assertThat(play("@ours idle --json").json().at("/pairs/0/first").asString())
                .isEqualTo(folder + "/ours");
    }

    @Test
    void theEndOfWhatAnEntryPrintsIsKept() throws IOException {
        ClassEntries.bot(folder, "Chatty", "", "System.out.println(\"tick \" + cell.tick() + \" \".repeat(99));");
        play("@Chatty.java idle --guard --out @out");
        assertThat(folder.resolve("out/logs").toFile().list())
                .containsExactlyInAnyOrder("game-0-first.txt", "game-1-second.txt");
        assertThat(folder.resolve("out/logs/game-0-first.txt"))
                .content()
                .contains("earlier bytes are left out", "tick 200 ")
                .hasSizeLessThan(17_000);
    }

    @Test
    void aStackTraceGoesIntoTheLogToo() throws IOException {
        ClassEntries.bot(folder, "Tracing", "", "new Exception(\"oh\").printStackTrace();");
        play("@Tracing.java idle --guard --out @out");
        assertThat(folder.resolve("out/logs/game-0-first.txt"))
                .content()
                .contains("java.lang.Exception: oh (Tracing.java:5)");
    }

    @Test
    void aNeutralColonysCodeNeedsPermissionAndIsFreshInEachGame() throws IOException {
        ClassEntries.bot(folder, "Wild", "static int count;", "next.walkTo(count++ % 500, 0, 0);");
        Files.writeString(folder.resolve("wild.yaml"), """
                world: {width: 500, height: 500}
                colonies:
                  - {name: a, cells: [{count: 2}]}
                  - {name: b, cells: [{count: 2}]}
                  - {name: wild, neutral: true, policy: Wild.java, cells: [{count: 2}]}
                """);
        play("idle IDLE --also-on @wild.yaml").assertFails(2, "Wild.java", "--allow-code");
        play("idle IDLE --also-on @wild.yaml --allow-code --out @out");
        assertThat(games("out").subList(3, 5).stream()
                        .map(row -> row.replaceFirst(".*,", ""))
                        .distinct())
                .hasSize(1);
        play("idle IDLE --also-on evolution").assertFails(2, "'evolution' has 1");
        play("idle IDLE --also-on duel").assertFails(2, "given twice");
    }

    @Test
    void namesAndReasonsStayText() throws IOException {
        Path all = folder.resolve("all");
        Files.move(
                ClassEntries.bot(all, "Bad", "", "throw new Error(\"<script>\\u001B[2J\");"),
                all.resolve("=cmd<img src=x>.java"));
        ClassEntries.bot(all, "Fine", "", "");
        assertThat(play("@all --guard --out @out").out()).contains("\\u001B").doesNotContain("\u001B");
        assertThat(games("out").get(1)).contains(",'=cmd<img", ",'=cmd<img src=x>.java threw");
        assertThat(folder.resolve("out/report.html"))
                .content()
                .contains("&lt;img", "&lt;script")
                .doesNotContain("<img", "<script");
    }
}
