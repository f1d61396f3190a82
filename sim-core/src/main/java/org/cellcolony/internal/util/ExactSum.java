package org.cellcolony.internal.util;

import java.math.BigDecimal;
import java.util.Arrays;

/**
 * Adds finite doubles with no rounding, so in any order alike, and far faster than {@link BigDecimal} does. It keeps the
 * sum as a few doubles whose digits do not overlap (Shewchuk's method).
 */
public final class ExactSum {
    /** No sum of as many smaller numbers as there can be cells overflows. */
    private static final double HUGE = 1e290;

    /** From the smallest to the largest. */
    private double[] parts = new double[4];

    private int count;
    private BigDecimal ofHuge = BigDecimal.ZERO;

    public void add(double value) {
        if (Math.abs(value) > HUGE) {
            ofHuge = ofHuge.add(new BigDecimal(value));
            return;
        }
        double carried = value;
        int kept = 0;
        for (int index = 0; index < count; index++) {
            double sum = carried + parts[index];
            double partInSum = sum - carried;
            double lost = (carried - (sum - partInSum)) + (parts[index] - partInSum);
            if (lost != 0) {
                parts[kept++] = lost;
            }
            carried = sum;
        }
        if (kept == parts.length) {
            parts = Arrays.copyOf(parts, 2 * kept);
        }
        parts[kept] = carried;
        count = kept + 1;
    }

    public BigDecimal value() {
        return Arrays.stream(parts, 0, count).mapToObj(BigDecimal::new).reduce(ofHuge, BigDecimal::add);
    }
}
