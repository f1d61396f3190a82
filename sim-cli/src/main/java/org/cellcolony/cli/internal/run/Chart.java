package org.cellcolony.cli.internal.run;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.cellcolony.Colony;
import org.cellcolony.World;
import org.cellcolony.cli.internal.output.Phrases;
import org.cellcolony.internal.document.Words;

/** Draws a run in text: a band for each colony, all on one scale, and one for the food. */
final class Chart {
    private static final int WIDTH = 60;
    private static final String EIGHTHS = " ▁▂▃▄▅▆▇█";
    private static final int STEPS_PER_ROW = EIGHTHS.length() - 1;

    private final List<History.Sample> samples;
    private final int nameWidth;
    private final StringBuilder text = new StringBuilder();

    private Chart(List<History.Sample> samples, int nameWidth) {
        this.samples = samples;
        this.nameWidth = nameWidth;
    }

    static String of(World world, History history) {
        List<Colony> colonies = world.colonies();
        int nameWidth = colonies.stream()
                .mapToInt(colony -> Phrases.name(colony).length())
                .max()
                .orElse(0);
        Chart chart = new Chart(history.samples(), Math.max(nameWidth, "food".length()));
        int peak = colonies.stream().mapToInt(history::peak).max().orElse(0);
        int rows = Math.max(1, Math.min(4, 12 / colonies.size()));
        for (Colony colony : colonies) {
            chart.addBand(Phrases.name(colony), rows, peak, sample -> sample.population(colony));
        }
        double mostFood = history.samples().stream()
                .mapToDouble(History.Sample::food)
                .max()
                .orElse(0);
        chart.addBand("food", 2, mostFood, History.Sample::food);
        chart.addTimeAxis();
        return chart.text.toString();
    }

    private void addBand(String name, int rows, double top, ToDoubleFunction<History.Sample> value) {
        for (int row = rows - 1; row >= 0; row--) {
            StringBuilder line = new StringBuilder(Phrases.padRight(row == 0 ? name : "", nameWidth)).append(" │");
            for (int column = 0; column < WIDTH; column++) {
                History.Sample sample = samples.get(Math.round((float) column * (samples.size() - 1) / (WIDTH - 1)));
                // Rounded up, so that only none at all is blank.
                int steps = top == 0 ? 0 : (int) Math.ceil(value.applyAsDouble(sample) / top * rows * STEPS_PER_ROW);
                line.append(EIGHTHS.charAt(Math.max(0, Math.min(STEPS_PER_ROW, steps - row * STEPS_PER_ROW))));
            }
            line.append(row == rows - 1 ? " " + Words.grouped(Math.rint(top)) : "");
            text.append(line.toString().stripTrailing()).append('\n');
        }
    }

    private void addTimeAxis() {
        String indent = " ".repeat(nameWidth + 1);
        String start = Words.of(samples.get(0).seconds()) + " s";
        String end = Words.of(samples.get(samples.size() - 1).seconds()) + " s";
        text.append(indent).append('└').append("─".repeat(WIDTH)).append('\n');
        text.append(indent)
                .append(' ')
                .append(Phrases.padRight(start, WIDTH - end.length()))
                .append(end)
                .append('\n');
    }
}
