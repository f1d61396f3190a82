package org.cellcolony.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.policy.PolicyProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs programs that are modules against the built jars, with no flag but the module path. */
class ModulePathIT {
    @TempDir
    Path folder;

    @Test
    void theCoreAloneRunsAWorld() throws Exception {
        String scenario = "{world: {width: 99, height: 99}, colonies: [{name: red, cells: [{x: 9, y: 9, count: 5}]}]}";
        World expected = World.builder(Scenario.parse(scenario))
                .policy("red", (cell, next) -> next.walkTo(50, 50, 0))
                .build();
        expected.advance(2);

        Result result =
                runProgram("requires org.cellcolony;", "(sim-(ai|sweep|cli)|hipparchus|onnx|uplot).*", """
                World world = World.builder(Scenario.parse("SCENARIO"))
                        .policy("red", (cell, next) -> next.walkTo(50, 50, 0))
                        .build();
                world.advance(2);
                System.out.println(world.hash());
                System.out.println(Scenario.jsonSchema().length());""".replace(
                                "SCENARIO", scenario));

        assertThat(result.out().lines())
                .containsExactly(expected.hash(), "" + Scenario.jsonSchema().length());
    }

    @Test
    void policiesAreFoundByNameAndCompiledFromSource() throws Exception {
        Path source = Files.writeString(folder.resolve("Copycat.java"), """
                import org.cellcolony.policy.*;
                public class Copycat implements Policy {
                    final Policy model = org.cellcolony.ai.Policies.raider();
                    public void decide(Perception cell, Intention next) { model.decide(cell, next); }
                }""");

        Result result = runProgram("requires org.cellcolony.ai;", "(sim-(sweep|cli)|onnx).*", """
                World world = World.builder(org.cellcolony.ai.Scenarios.duel().with("colonies.red.policy", "champion"))
                        .policy("blue", org.cellcolony.ai.PolicyLoader.allowingCode().load("Copycat.java"))
                        .build();
                world.runFor(5);
                System.out.print(world.hash());""");

        assertThat(result.out())
                .isEqualTo(colony(
                                "run",
                                "duel",
                                "--policy",
                                "red=champion",
                                "--policy",
                                "blue=" + source,
                                "--seconds",
                                5,
                                "--json")
                        .hash());
    }

    @Test
    void theCommandPlaysAnOnnxModel() throws Exception {
        Path model = Path.of("../verification/releases/0.1.0/stored/model.onnx").toAbsolutePath();
        Object[] arguments = {"run", "duel", "--policy", "red=" + model, "--seconds", 3, "--json"};

        assertThat(runCommand(arguments).hash()).isEqualTo(colony(arguments).hash());
        assertThat(runCommand("--version").out()).matches("colony \\d+\\.\\d+\\.\\d+\\R");
    }

    /** These read resources of other modules, and are read by reflection themselves. */
    @Test
    void theCommandWritesTheSamePagesAndTables() throws Exception {
        Path plan = Files.writeString(
                folder.resolve("plan.yaml"), "{scenario: duel, replicates: 2, vary: {stop.seconds: [1, 2]}}");
        colony("sweep", plan, "--out", folder.resolve("expected"));
        colony("run", "duel", "--seconds", 2, "--replay", folder.resolve("expected/replay.html"));

        runCommand("sweep", plan, "--out", "results");
        runCommand("run", "duel", "--seconds", 2, "--replay", "results/replay.html");

        for (String file : List.of("runs.csv", "summary.csv", "report.html", "replay.html")) {
            assertThat(folder.resolve("results/" + file)).hasSameBinaryContentAs(folder.resolve("expected/" + file));
        }
        assertThat(folder.resolve("results/manifest.json")).content().doesNotContain("not packaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".ai", ".sweep", ".cli"})
    void aModuleExportsItsApiAndNothingElse(String name) throws IOException {
        ModuleDescriptor module = descriptorOf("org.cellcolony" + name);

        assertThat(module.exports().stream().filter(export -> !export.isQualified()))
                .map(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrderElementsOf(module.packages().stream()
                        .filter(each -> !each.contains(".internal"))
                        .toList());
    }

    @Test
    void bothPathsOfferTheSamePolicies() throws IOException {
        byte[] list = InputFiles.resource(Policies.class, "/META-INF/services/" + PolicyProvider.class.getName());

        assertThat(descriptorOf("org.cellcolony.ai").provides())
                .flatMap(ModuleDescriptor.Provides::providers)
                .containsExactlyElementsOf(new String(list, UTF_8).lines().toList());
    }

    private static ModuleDescriptor descriptorOf(String module) throws IOException {
        return ModuleFinder.of(jars().toArray(Path[]::new))
                .find(module)
                .map(ModuleReference::descriptor)
                .orElseThrow();
    }

    /** This module's jar, and those that it needs at run time. */
    private static List<Path> jars() throws IOException {
        Path own = Path.of("target/sim-cli-" + World.class.getPackage().getImplementationVersion() + ".jar");
        Stream<Path> others = Stream.of(
                        Files.readString(Path.of("target/dependencies.path")).split(File.pathSeparator))
                .map(Path::of);
        return Stream.concat(Stream.of(own.toAbsolutePath()), others).toList();
    }

    private static String modulePath(String leftOut) throws IOException {
        return jars().stream()
                .filter(jar -> !jar.getFileName().toString().matches(leftOut))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
    }

    private Result runProgram(String requires, String jarsLeftOut, String body) throws Exception {
        Path module = Files.writeString(folder.resolve("module-info.java"), "module game { " + requires + " }");
        Path main = Files.writeString(
                folder.resolve("Game.java"),
                "package game; import org.cellcolony.*; public class Game { public static void main(String[] args) {"
                        + body + "} }");
        String path = modulePath(jarsLeftOut);
        JdkTools.run("javac", "-p", path, "-d", folder.resolve("classes"), module, main);
        return succeeded(JdkTools.java(folder, "-p", "classes" + File.pathSeparator + path, "-m", "game/game.Game"));
    }

    private Result runCommand(Object... arguments) throws Exception {
        Stream<Object> start = Stream.of("-p", modulePath(""), "-m", "org.cellcolony.cli/" + Main.class.getName());
        return succeeded(
                JdkTools.java(folder, Stream.concat(start, Stream.of(arguments)).toArray()));
    }

    private static Result succeeded(Process process) throws Exception {
        Result result = Result.of(process);
        assertThat(result.code()).as(result.err()).isZero();
        return result;
    }
}
