package org.cellcolony.cli.internal.output;

import java.util.Locale;
import org.cellcolony.ai.contest.Estimate;
import org.cellcolony.internal.document.Draft;

/** Writes values that have intervals. */
public final class Estimates {
    private Estimates() {}

    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    public static String percentInterval(Estimate share) {
        return percent(share.low95()) + " to " + percent(share.high95());
    }

    /** Sets {@code key}, {@code keyLow95} and {@code keyHigh95}. */
    public static void set(Draft object, String key, Estimate estimate) {
        object.set(key, rounded(estimate.value()));
        object.set(key + "Low95", rounded(estimate.low95()));
        object.set(key + "High95", rounded(estimate.high95()));
    }

    private static double rounded(double value) {
        return (double) Math.round(value * 1e6) / 1e6;
    }
}
