package org.cellcolony.sweep.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.cellcolony.sweep.SweepRow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeKeysTest {
    @Test
    void aSampleDrawsWholeNumbersOnlyForKeysThatNeedThem(@TempDir Path folder) throws IOException {
        SweepPlan plan = SweepPlan.parse("""
                scenario: duel
                set: {stop.seconds: 1}
                sample: {method: lhs, count: 5}
                vary:
                  traits.mealsToSplit: {min: 2, max: 6}
                  traits.speed: {min: 50, max: 90}
                  food.0.seats: {min: 1, max: 5}
                """);

        assertThat(Sweep.of(plan).run(folder).ok()).isEqualTo(5);
        List<String[]> rows = Files.readAllLines(folder.resolve("runs.csv")).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
        assertThat(rows).extracting(row -> row[4]).containsExactlyInAnyOrder("2", "3", "4", "5", "6");
        assertThat(rows).extracting(row -> row[5]).allMatch(speed -> speed.contains("."));
        assertThat(rows).extracting(row -> row[6]).containsExactlyInAnyOrder("1", "2", "3", "4", "5");
    }

    @Test
    void aLogScaleAndACountAreRoundedForSuchKeysToo(@TempDir Path folder) {
        SweepPlan plan = SweepPlan.parse("""
                scenario: duel
                set: {stop.seconds: 1}
                sample: {method: lhs, count: 30}
                vary:
                  traits.mealsToSplit: {min: 1, max: 4, scale: log}
                  food.0.seats: {min: 1, max: 10, scale: log, count: 3}
                """);

        List<SweepRow> rows = Sweep.of(plan).run(folder).rows();

        assertThat(rows)
                .allMatch(SweepRow::isOk)
                .map(row -> row.text("traits.mealsToSplit"))
                .containsOnly("1", "2", "3", "4");
        assertThat(rows).map(row -> row.text("food.0.seats")).containsOnly("1", "3", "10");
    }
}
