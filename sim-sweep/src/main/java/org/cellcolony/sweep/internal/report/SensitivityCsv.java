package org.cellcolony.sweep.internal.report;

import java.util.List;
import java.util.Map;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.output.Csv;

/** sensitivity.csv: a row for each measure and input of a Sobol sample. */
final class SensitivityCsv {
    private SensitivityCsv() {}

    static void write(Map<String, List<SobolIndices.Entry>> indices, TextOutput output) {
        Csv.writeRow(
                output,
                List.of(
                        "measure",
                        "key",
                        "first",
                        "total",
                        "firstLow95",
                        "firstHigh95",
                        "totalLow95",
                        "totalHigh95",
                        "n"));
        indices.forEach((measure, entries) -> entries.forEach(entry -> Csv.writeRow(
                output,
                List.of(
                        measure,
                        entry.key(),
                        entry.first().value(),
                        entry.total().value(),
                        entry.first().interval().low(),
                        entry.first().interval().high(),
                        entry.total().interval().low(),
                        entry.total().interval().high(),
                        entry.draws()))));
    }
}
