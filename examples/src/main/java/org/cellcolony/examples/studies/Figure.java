package org.cellcolony.examples.studies;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.cellcolony.sweep.SweepRow;

/**
 * One result of a study. The theory is NaN where it gives no number.
 *
 * @param error the standard error of ours; NaN for a single run
 */
record Figure(String name, double theory, double ours, double error) {
    /** The mean of a value over some runs. */
    static Figure mean(String name, double theory, List<SweepRow> runs, ToDoubleFunction<SweepRow> value) {
        double[] values = runs.stream().mapToDouble(value).toArray();
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares =
                Arrays.stream(values).map(each -> (each - mean) * (each - mean)).sum();
        return new Figure(name, theory, mean, Math.sqrt(squares / (values.length - 1) / values.length));
    }

    /** The share of the runs of which something is true. */
    static Figure share(String name, double theory, List<SweepRow> runs, Predicate<SweepRow> isTrue) {
        return mean(name, theory, runs, run -> isTrue.test(run) ? 1 : 0);
    }

    /** A row of a Markdown table. */
    String toRow() {
        return "| " + name + " | " + rounded(theory, 4) + " | " + rounded(ours, 4)
                + (error > 0 ? " ± " + rounded(error, 2) : "") + " |";
    }

    private static String rounded(double value, int digits) {
        return Double.isNaN(value)
                ? ""
                : new BigDecimal(value)
                        .round(new MathContext(digits))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
