package org.cellcolony.cli.internal.train;

import java.util.List;
import java.util.Locale;
import org.cellcolony.ai.learn.Generation;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.output.Csv;

/** How a training went, for a person and as a table. */
final class LearningCurve {
    private static final int MOST_LINES = 10;
    private static final int BAR_WIDTH = 40;

    private LearningCurve() {}

    static String text(List<Generation> curve) {
        StringBuilder text = new StringBuilder("generations  fitness  score of the trial networks\n");
        int span = Math.max(1, (curve.size() + MOST_LINES - 1) / MOST_LINES);
        for (int first = 0; first < curve.size(); first += span) {
            List<Generation> part = curve.subList(first, Math.min(curve.size(), first + span));
            double score =
                    part.stream().mapToDouble(Generation::score).average().orElseThrow();
            double fitness =
                    part.stream().mapToDouble(Generation::fitness).average().orElseThrow();
            String numbers = (first + 1) + (part.size() > 1 ? " to " + (first + part.size()) : "");
            String bar = "█".repeat((int) Math.round(BAR_WIDTH * score));
            text.append(String.format(Locale.ROOT, "%11s  %7.2f  %3.0f%% %s", numbers, fitness, 100 * score, bar)
                            .stripTrailing())
                    .append('\n');
        }
        return text.toString();
    }

    static void writeCsv(List<Generation> curve, TextOutput output) {
        Csv.writeRow(output, List.of("generation", "score", "fitness", "rules"));
        curve.forEach(point ->
                Csv.writeRow(output, List.of(point.number(), point.score(), point.fitness(), point.rulesVersion())));
    }
}
