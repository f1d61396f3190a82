package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** No output of any command can be one of its inputs. The commands and their flags come from picocli's model. */
class InputsAndOutputsTest {
    private static final Path STORED = Path.of("../verification/releases/0.1.0/stored");
    private static final Map<String, CommandLine> COMMANDS = new CommandLine(Main.class).getSubcommands();

    private static final String SCENARIO_FILES = "w/world.yaml w/map.txt w/blue.json w/own.jar";
    private static final String PLAN_FILES = SCENARIO_FILES + " plan.yaml other.txt model.onnx lib.jar";

    /** A command that succeeds, with @ for the folder, and all the files that it reads. */
    private record Sample(String line, String inputs) {
        String command() {
            return line.split(" ", -1)[0];
        }
    }

    private static final List<Sample> SAMPLES = List.of(
            new Sample(
                    "run @w/world.yaml --allow-code --orders @orders.json --policy red=@red.json",
                    SCENARIO_FILES + " orders.json red.json"),
            new Sample(
                    "run duel --seconds 0.1 --policy red=@lib.jar:Packed --set colonies.blue.policy=@model.onnx",
                    "lib.jar model.onnx"),
            new Sample("run @w/world.yaml --allow-code --set map.file=@other.txt", SCENARIO_FILES + " other.txt"),
            new Sample("run @w/world.yaml --policy blue=idle --set colonies.grey.policy=idle", SCENARIO_FILES),
            new Sample("run duel --seconds 0.1 --policy red=@Packed.java", "Packed.java"),
            new Sample(
                    "resume @saved --orders @orders.json --policy red=@red.json --policy blue=@lib.jar:Packed",
                    "saved orders.json red.json lib.jar"),
            new Sample("sweep @plan.yaml --allow-code --out @swept", PLAN_FILES),
            new Sample(
                    "sweep @plan.yaml --allow-code --out @swept --rerun 0",
                    PLAN_FILES + " swept/manifest.json swept/journal swept/runs.csv swept/.lock"),
            new Sample(
                    "train @w/world.yaml --allow-code --colony red --generations 1 --games 2 --out @new.json",
                    SCENARIO_FILES),
            new Sample(
                    "train duel --seconds 0.1 --colony red --generations 1 --games 2 --out @new.json"
                            + " --against @red.json @lib.jar:Packed @model.onnx",
                    "red.json lib.jar model.onnx"),
            new Sample(
                    "tune @w/world.yaml --allow-code --policy red=@red.json --colony red --vary traits.speed=1..9"
                            + " --generations 1 --games 1 --check-games 1 --out @new.yaml",
                    SCENARIO_FILES + " red.json"),
            new Sample("tournament duel @red.json idle --games 2 --seconds 0.1", "red.json"),
            new Sample(
                    "tournament duel @red.json @Packed.java --games 2 --seconds 0.1 --out @played",
                    "red.json Packed.java"),
            new Sample(
                    "tournament duel @red.json @Packed.java --games 2 --seconds 0.1 --out @played --rerun 0",
                    "red.json Packed.java played/journal played/games.csv"),
            new Sample("check-policy @red.json --only-on @w/world.yaml --allow-code", SCENARIO_FILES + " red.json"),
            new Sample("validate @w/world.yaml", SCENARIO_FILES),
            new Sample("show @w/world.yaml", SCENARIO_FILES),
            new Sample("schema", ""),
            new Sample("help", ""));

    private final Map<Sample, List<String>> outputFlags = new LinkedHashMap<>();
    private Path folder;
    private int names;

    @BeforeProperty
    void writeTheInputs() throws IOException {
        folder = Files.createTempDirectory("inputs");
        Files.createDirectories(folder.resolve("w/deep"));
        Files.copy(STORED.resolve("network.json"), folder.resolve("red.json"));
        Files.copy(STORED.resolve("network.json"), folder.resolve("w/blue.json"));
        Files.copy(STORED.resolve("model.onnx"), folder.resolve("model.onnx"));
        write("orders.json", "{\"orders\": []}");
        write("w/map.txt", "....\n....\n");
        write("other.txt", "...#\n....\n");
        write("w/world.yaml", """
                map: {tileSize: 50, file: map.txt}
                stop: {seconds: 0.1}
                colonies:
                  - {name: red, cells: [{x: 20, y: 20}]}
                  - {name: blue, policy: blue.json, cells: [{x: 70, y: 20}]}
                  - {name: grey, neutral: true, policy: "own.jar:Packed", cells: [{x: 20, y: 70}]}
                """);
        write("plan.yaml", """
                scenario: w/world.yaml
                set: {map.file: other.txt}
                vary: {colonies.red.policy: [model.onnx, "lib.jar:Packed"]}
                """);
        write(
                "Packed.java",
                "import org.cellcolony.policy.*;"
                        + " public class Packed implements Policy { public void decide(Perception cell, Intention next) {} }");
        tool("javac", "-proc:none @Packed.java");
        tool("jar", "cf @lib.jar -C @ Packed.class");
        Files.copy(folder.resolve("lib.jar"), folder.resolve("w/own.jar"));
        succeed("run duel --seconds 0.1 --save @saved");
    }

    @AfterProperty
    void removeTheFolder() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    @Property(tries = 2, seed = "21", edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
    void noOutputFlagCanNameAnInputHoweverItIsSpelt(@ForAll long seed) throws IOException {
        assertThat(SAMPLES).map(Sample::command).hasSameElementsAs(COMMANDS.keySet());
        SplittableRandom random = new SplittableRandom(seed);
        for (Sample sample : SAMPLES) {
            for (String flag : outputFlags.computeIfAbsent(sample, this::findOutputFlags)) {
                for (String input : sample.inputs().split(" ", -1)) {
                    if (!(flag.equals("--save") && input.equals("saved"))) {
                        assertRefused(sample, flag, folder.resolve(input), random);
                    }
                }
            }
        }
        assertThat(outputFlags.values().stream().flatMap(List::stream))
                .contains("--stats", "--cells", "--lineage", "--replay", "--save", "--out", "--curve", "--checkpoint");
    }

    /** An output flag is one that makes a file of the name that it is given. */
    private List<String> findOutputFlags(Sample sample) {
        succeed(sample.line());
        List<String> flags = new ArrayList<>();
        for (OptionSpec option : COMMANDS.get(sample.command()).getCommandSpec().options()) {
            if (option.arity().max() > 0) {
                Path fresh = newName();
                colony(sample.line(), option.longestName(), fresh);
                if (Files.exists(fresh)) {
                    flags.add(option.longestName());
                }
            }
        }
        return flags;
    }

    private void assertRefused(Sample sample, String flag, Path input, SplittableRandom random) throws IOException {
        byte[] before = Files.readAllBytes(input);
        Path spelt = spell(input, random);

        Result result = colony(sample.line(), flag, spelt);

        String what = sample.line() + " " + flag + " " + spelt + ", which is " + input;
        assertThat(input).as(what).hasBinaryContent(before);
        assertThat(result.code()).as(what).isEqualTo(2);
        assertThat(result.err()).as(what).contains(causeOfRefusal(sample.command() + " " + flag, spelt));
    }

    private static String causeOfRefusal(String use, Path output) {
        if (use.matches("(sweep|tournament) --out")) {
            return "a " + use.replace(" --out", " needs a folder");
        }
        return use.equals("train --out") && !output.toString().endsWith(".json")
                ? "has to end in .json"
                : "is also an input";
    }

    private Path spell(Path file, SplittableRandom random) throws IOException {
        return switch (random.nextInt(7)) {
            case 0 -> file;
            case 1 -> Path.of("").toRealPath().relativize(file);
            case 2 -> Files.createSymbolicLink(newName(), folder.relativize(file));
            case 3 -> Files.createLink(newName(), file);
            case 4 -> Files.createSymbolicLink(newName(), file.getParent()).resolve("./" + file.getFileName());
            // After a link, ".." leads out of the folder that it points to.
            case 5 ->
                Files.createSymbolicLink(newName(), folder.resolve("w/deep"))
                        .resolve("../..")
                        .resolve(folder.relativize(file));
            default -> Files.createSymbolicLink(newName(), spell(file, random).toAbsolutePath());
        };
    }

    @Example
    void anOutputThatNoFlagNamesIsKeptOffTheInputsToo() throws IOException {
        Files.createSymbolicLink(folder.resolve("a.json.checkpoint"), folder.resolve("red.json"));
        colony("train duel --colony red --against @red.json --out @a.json")
                .assertFails(2, "a.json.checkpoint", "is also an input");

        succeed("sweep @plan.yaml --allow-code --out @swept");
        List<String> written = Stream.concat(
                        Stream.of(folder.resolve("swept").toFile().list()), Stream.of(".index", "series.csv"))
                .toList();
        assertThat(written).hasSize(8);
        for (String name : written) {
            Path out = Files.createDirectory(newName());
            Files.createSymbolicLink(out.resolve(name), folder.resolve("other.txt"));
            colony("sweep @plan.yaml --allow-code --out", out).assertFails(2, name, "is also an input");
        }
        assertThat(folder.resolve("other.txt")).hasContent("...#\n....\n");
    }

    @Example
    void twoOutputsCannotMeetInAFileThatIsStillToBeMade() throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), Path.of("new.csv"));
        Files.createSymbolicLink(folder.resolve("here"), folder);
        Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));

        colony("run duel --stats @new.csv --cells @link").assertFails(2, "also the file of --stats");
        colony("run duel --stats @new.csv --cells @here/new.csv").assertFails(2, "also the file of --stats");
        colony("run duel --stats @circle").assertFails(2, "cannot be written", "lead in a circle");
        succeed("run duel --seconds 0 --cells @link");
        assertThat(folder.resolve("link")).isSymbolicLink();
        assertThat(folder.resolve("new.csv")).content().startsWith("id,parent");
    }

    @Example
    void aSnapshotAndTheLearnersOwnNetworkMayBeBroughtUpToDate() throws IOException {
        succeed("resume @saved --seconds 1 --save @./saved");
        assertThat(colony("validate @saved").out()).contains("at 1 s");
        colony("resume @saved --save @saved --stats @saved").assertFails(2, "also the file of --save");

        succeed("train @w/world.yaml --allow-code --colony blue --generations 1 --games 2 --out @w/blue.json");
        assertThat(Files.readString(folder.resolve("w/blue.json")))
                .isNotEqualTo(Files.readString(folder.resolve("red.json")));
        colony("train @w/world.yaml --allow-code --colony blue --out @a.json --curve @w/blue.json")
                .assertFails(2, "is also an input");
    }

    private Path newName() {
        return folder.resolve("name" + names++ + ".json");
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private Stream<String> words(String line) {
        return Stream.of(line.split(" ", -1)).map(word -> word.replace("@", folder + "/"));
    }

    private void tool(String name, String line) {
        assertThat(ToolProvider.findFirst(name)
                        .orElseThrow()
                        .run(System.out, System.err, words(line).toArray(String[]::new)))
                .isZero();
    }

    private Result colony(String line, Object... more) {
        return Result.colony(Stream.concat(words(line), Stream.of(more)).toArray());
    }

    private void succeed(String line) {
        Result result = colony(line);
        assertThat(result.code()).as(line + ": " + result.err()).isZero();
    }
}
