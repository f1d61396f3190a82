package org.cellcolony.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Code;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the files that docs/extending.md walks through. */
class ExtendingExamplesTest {
    private static final Path FOLDER = Path.of("extending");

    @Test
    void theEpidemicsFinalSizeFollowsKermackAndMcKendrick(@TempDir Path out) throws IOException {
        Sweep.builder(SweepPlan.load(FOLDER.resolve("final-size.yaml")))
                .allowCode(true)
                .build()
                .run(out);

        List<String[]> sizes = Files.readAllLines(out.resolve("summary.csv")).stream()
                .map(line -> line.split(",", -1))
                .filter(row -> row[2].equals("measure.size"))
                .toList();
        assertThat(sizes).extracting(row -> row[1]).containsExactly("1.5", "2", "3");
        assertThat(sizes)
                .allSatisfy(row -> assertThat(Double.parseDouble(row[4]))
                        .isCloseTo(finalSize(Double.parseDouble(row[1])), withinPercentage(5)));
        assertThat(Files.readAllLines(out.resolve("runs.csv")).subList(1, 31))
                .allMatch(row -> row.contains(",rule,people,nobody is sick,"));
    }

    /** The root of z = 1 - exp(-R0 z) other than 0. */
    private static double finalSize(double r0) {
        return DoubleStream.iterate(1, size -> 1 - Math.exp(-r0 * size))
                .skip(1000)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theEpidemicIsARuleOfUnder40LinesAndTheManualShowsIt() throws IOException {
        List<String> lines = Files.readAllLines(FOLDER.resolve("Plague.java"));
        assertThat(lines).hasSizeLessThan(40);
        assertThat(Path.of("../docs/extending.md")).content().contains(String.join("\n", lines));
    }

    @Test
    void thePopulationRisesAndFallsWithTheSeasons() {
        World world = World.of(Scenario.load(FOLDER.resolve("seasons.yaml")).withCode(Code.trusted()));
        for (int year = 0; year < 3; year++) {
            world.runFor(30);
            int lateSummer = world.population();
            world.runFor(30);
            assertThat(world.measure("warmth")).isCloseTo(0, within(1e-9));
            assertThat(world.terrain().walls()).hasSize(year == 1 ? 1 : 0);
            world.runFor(20);
            assertThat(world.population()).isBetween(1, lateSummer * 2 / 3);
            world.runFor(40);
        }
        assertThat(world.measure("crowding")).isPositive();
    }
}
