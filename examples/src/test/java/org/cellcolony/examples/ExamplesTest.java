package org.cellcolony.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.cellcolony.sweep.SweepResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
    private static String printedBy(Runnable example) {
        PrintStream original = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            example.run();
        } finally {
            System.setOut(original);
        }
        return printed.toString(UTF_8);
    }

    @Test
    void theReadmeShowsTheEmbeddingAndWhatItPrints() throws IOException {
        String readme = Files.readString(Path.of("../README.md"));
        Matcher code = Pattern.compile("(?s)```java\n(.*?)```").matcher(readme);
        assertThat(code.find()).isTrue();
        assertThat(Files.readString(Path.of("src/main/java/org/cellcolony/examples/Embed.java")))
                .contains(code.group(1).substring(code.group(1).indexOf("public static void main")));
        List<String> lines = printedBy(() -> Embed.main(new String[0])).lines().toList();
        assertThat(readme).contains(lines.get(lines.size() - 1));
    }

    @Test
    void everyScenarioFileRuns() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("scenarios"))) {
            assertThat(files).isNotEmpty().allSatisfy(file -> {
                World world = World.of(Scenario.load(file));
                world.run();
                assertThat(world.colonies()).anyMatch(colony -> colony.births() > 0);
            });
        }
    }

    @Test
    void everyPlanIsSoundAndItsFirstRunsAreOk(@TempDir Path folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("sweeps"))) {
            assertThat(files).isNotEmpty().allSatisfy(file -> {
                SweepPlan plan = SweepPlan.load(file);
                AtomicLong finished = new AtomicLong();
                SweepResult result = Sweep.of(plan)
                        .onProgress(finished::set)
                        .stopWhen(() -> finished.get() >= 4)
                        .run(folder.resolve(file.getFileName()));
                assertThat(plan.check()).isEmpty();
                assertThat(result.ok()).isGreaterThanOrEqualTo(4);
            });
        }
    }

    @Test
    void theSweepFromJavaWritesItsTable(@TempDir Path folder) throws IOException {
        assertThat(printedBy(() -> SweepFromJava.main(new String[] {folder.toString()})))
                .startsWith("15 ok");
        assertThat(Files.readAllLines(folder.resolve("runs.csv"))).hasSize(16);
    }
}
