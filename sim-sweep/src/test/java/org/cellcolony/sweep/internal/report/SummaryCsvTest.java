package org.cellcolony.sweep.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.storage.Results;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SummaryCsvTest {
    @TempDir
    Path folder;

    private List<String> lines;

    /** Red ends with 0, 6, 8 and 10 cells at point 0, with 7 in the one good run of point 1, and never at point 2. */
    @BeforeEach
    void summarise() throws IOException {
        long[] reds = {0, 6, 8, 10};
        Results results = Sweeps.results(Sweeps.grid(4, Sweeps.listed("key", -1.5, "=a", "c")), run -> {
            if (run % 3 == 0) {
                return Sweeps.ok(run, reds[(int) run / 3]);
            }
            return run == 4 ? Sweeps.ok(run, 7) : Sweeps.unfinished(run, Row.Status.FAILED, "no");
        });
        lines = Files.readAllLines(Sweeps.write(folder.resolve("summary.csv"), results, SummaryCsv::write));
    }

    @Test
    void everyPointHasARowForEveryMeasure() {
        assertThat(lines).hasSize(1 + 3 * 24).startsWith("point,key,measure,n,mean,sd,low95,high95,count,extinct");
        assertThat(lines.subList(1, 12))
                .map(line -> line.split(",", -1)[2])
                .containsExactly(
                        "seconds",
                        "food",
                        "red.population",
                        "red.births",
                        "red.meals",
                        "red.starved",
                        "red.aged",
                        "red.killed",
                        "red.wins",
                        "red.mean.speed",
                        "blue.population");
    }

    @Test
    void aCountHasStudentsIntervalCutOffAtZero() {
        // The squared deviations add up to 56, and t is 3.182446 for 3 degrees of freedom.
        assertThat(figures("0,-1.5,red.population,"))
                .containsExactly(new double[] {4, 6, 4.320494, 0, 12.874875}, within(1e-4));
    }

    @Test
    void aWinRateHasWilsonsInterval() {
        assertThat(figures("0,-1.5,red.wins,"))
                .containsExactly(new double[] {4, 0.75, 0.5, 0.300642, 0.954413, 3}, within(1e-6));
    }

    @Test
    void aTraitCountsOnlyWhereTheColonyLivedAndSaysHowOftenItDidNot() {
        // 60, 80 and 100, and t is 4.302653 for 2 degrees of freedom.
        assertThat(figures("0,-1.5,red.mean.speed,"))
                .containsExactly(new double[] {3, 80, 20, 30.31725, 129.68275, 1}, within(1e-4));
    }

    @Test
    void tooFewRunsLeaveFieldsEmptyAndEqualRunsGiveTheirOwnValue() {
        assertThat(lines)
                .contains(
                        "1,'=a,red.population,1,7,,,,,",
                        "2,c,red.population,0,,,,,,",
                        "2,c,red.wins,0,,,,,0,",
                        "0,-1.5,food,4,0.1,0,0.1,0.1,,");
    }

    @Test
    void aUsersMeasureIsCutOffAtZeroOnlyIfItIsACount() throws IOException {
        double[][] values = {{0, 0, 3}, {0, -1, 4}, {0, 0.5, 2.5}};
        Results results = Sweeps.measuring(
                Sweeps.grid(3, Sweeps.listed("key", 0, 1, 2)), run -> values[(int) run % 3][(int) run / 3]);
        lines = Files.readAllLines(Sweeps.write(folder.resolve("own.csv"), results, SummaryCsv::write));

        assertThat(figures("0,0,measure.y,")[3]).isZero();
        assertThat(figures("1,1,measure.y,")[3]).isCloseTo(-5.572411, within(1e-4));
        assertThat(figures("2,2,measure.y,")[3]).isCloseTo(-2.286205, within(1e-4));
    }

    private double[] figures(String start) {
        String line = lines.stream()
                .filter(each -> each.startsWith(start))
                .findFirst()
                .orElseThrow();
        return Stream.of(line.substring(start.length()).split(",", -1))
                .filter(field -> !field.isEmpty())
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
