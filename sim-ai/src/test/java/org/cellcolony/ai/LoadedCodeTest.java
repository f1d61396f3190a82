package org.cellcolony.ai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fresh copies, folders of sources, compile errors and exits, none of which needs the guard. */
class LoadedCodeTest {
    private static final PolicyLoader LOADER = PolicyLoader.allowingCode();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int count;                                                        | count++
            static int count;                                                 | count++
            static final int[] COUNT = {0};                                   | COUNT[0]++
            enum Tally { ONE; int count; }                                    | Tally.ONE.count++
            static class Far { static int count; } public Bot() { Far.count++; } | Far.count
            """)
    void eachCopyStartsAfresh(String members, String count) throws IOException {
        String source =
                Bots.write(folder.resolve("bot"), "Bot", members, "next.walkTo(" + count + " * 37 % 900, 0, 0);");
        for (String name : List.of(source, Bots.jar(folder.resolve("bot")) + ":Bot")) {
            Set<String> hashes = new HashSet<>();
            for (PolicyLoader loader : List.of(LOADER, LOADER.withGuard(Guard.standard()))) {
                Function<PolicySpec, Policy> maker = loader.maker(PolicySpec.of(name));
                IntStream.range(0, 3).forEach(game -> hashes.add(Bots.play(maker.apply(PolicySpec.of(name)), 3)));
            }
            assertThat(hashes).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"System.exit(0);", "Runtime.getRuntime().exit(0);", "Runtime.getRuntime().halt(0);"})
    void anExitFailsOnlyItsRun(String body) throws IOException {
        String source = Bots.write(folder.resolve("bot"), "Bot", "", body);
        for (String name : List.of(source, Bots.jar(folder.resolve("bot")) + ":Bot")) {
            assertThatThrownBy(() -> Bots.play(LOADER.load(name), 2))
                    .isInstanceOf(SimulationException.class)
                    .hasMessageContaining("exit code 0");
        }
    }

    @Test
    void allCompileErrorsComeAtOnceWithTheirFiles() throws IOException {
        Bots.write(folder, "Bot", "int noReturn() {}", "next.dance();");
        Files.writeString(
                Files.createDirectory(folder.resolve("util")).resolve("Help.java"),
                "package util;\nclass Help { int a = \"text\"; }");
        assertThatThrownBy(() -> LOADER.withFolder(folder.getParent())
                        .load(folder.getFileName().toString()))
                .isInstanceOfSatisfying(
                        InvalidInputException.class,
                        refusal -> assertThat(refusal.problems())
                                .map(problem -> problem.replaceFirst("(?s).*?/(.*?: \\w+ \\w+).*", "$1"))
                                .containsExactly(
                                        "Bot.java:3: missing return",
                                        "Bot.java:5: cannot find",
                                        "util/Help.java:2: incompatible types"));
    }

    @Test
    void aFolderOfSourcesPlaysAndASnapshotHoldsIt() throws IOException {
        Path bot = folder.resolve("pack");
        Bots.write(bot, "Scout", "", "next.walkTo(util.Far.X, 0, 0);");
        Files.writeString(
                Files.createDirectory(bot.resolve("util")).resolve("Far.java"),
                "\uFEFFpackage util;\r\npublic class Far { public static final int X = 500; }");
        Files.writeString(bot.resolve("._Scout.java"), "\0");
        Files.writeString(bot.resolve("README.txt"), "Ours.");
        String alone = Bots.play(LOADER.load(bot.toString()), 5);

        Bots.write(bot, "Leader", "", "new Scout().decide(cell, next);");
        assertThatThrownBy(() -> LOADER.load(bot.toString())).hasMessageContainingAll("folder's name", "Leader, Scout");
        Bots.write(bot, "Pack", "", "new Leader().decide(cell, next);");
        World world = World.builder(Scenarios.duel())
                .policy("red", LOADER.load(bot.toString()))
                .build();
        world.runFor(2);
        Snapshot snapshot = Snapshot.fromBytes(world.snapshot().toBytes());
        Files.move(bot, folder.resolve("gone"));

        World restored = snapshot.withCode(Code.trusted()).restore();
        restored.runFor(3);
        assertThat(restored.hash()).isEqualTo(alone);
    }

    @Test
    void theStoredFormOfAFolderStillLoads() {
        String format1 = """
                {"format":1,"sources":[["A.java","public class A implements org.cellcolony.policy.Policy { public void decide(\
                org.cellcolony.policy.Perception c, org.cellcolony.policy.Intention n) { n.patrol(); } }"]]}""";
        assertThat(Bots.play(LOADER.load(PolicySpec.of("a/").withData(format1.getBytes(UTF_8))), 3))
                .isEqualTo(Bots.play((cell, next) -> next.patrol(), 3));
    }

    @Test
    void aFolderIsCodeAndNeedsPermission() throws IOException {
        Bots.write(folder, "Bot", "", "");
        assertThatThrownBy(() -> PolicyLoader.withoutCode().load(folder.toString()))
                .hasMessageContaining("is code");
        assertThatThrownBy(() -> Scenarios.duel().with("colonies.red.policy", folder.toString()))
                .hasMessageContaining("for the sources in that folder");
    }
}
