package org.cellcolony.internal.state;

import java.math.BigDecimal;
import java.util.stream.LongStream;

/**
 * Health and food are whole numbers of billionths. Their sums are then exact, so the order of blows cannot matter, and
 * ten steps of 0.1 make 1.
 */
public final class Fixed {
    public static final long ONE = 1_000_000_000L;

    private Fixed() {}

    public static long of(double value) {
        return Math.round(value * ONE);
    }

    public static double toDouble(long fixed) {
        return (double) fixed / ONE;
    }

    /** In units. Whole ones and their parts are summed apart, to stay exact in a long. */
    public static double sum(LongStream values) {
        long[] unitsAndParts = new long[2];
        values.forEach(value -> {
            unitsAndParts[0] += value / ONE;
            unitsAndParts[1] += value % ONE;
        });
        return BigDecimal.valueOf(unitsAndParts[1], 9)
                .add(BigDecimal.valueOf(unitsAndParts[0]))
                .doubleValue();
    }
}
