package org.cellcolony.internal.frame;

import java.util.stream.IntStream;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.rules.Trait;

/** Rounds positions to whole steps of 2 to the power of an exponent. */
record WirePositions(int exponent) {
    static final int MOST_EXPONENT = 32;

    private static final int STEPS_PER_RADIUS = 64;

    /** With at least {@link #STEPS_PER_RADIUS} steps in the radius of the smallest cell, or of a default one. */
    static WirePositions fitting(Cells cells) {
        double smallest =
                IntStream.range(0, cells.count).mapToDouble(cells::radius).min().orElse(Trait.RADIUS.defaultValue());
        return new WirePositions(Math.getExponent(smallest / STEPS_PER_RADIUS));
    }

    long steps(double position) {
        return Math.round(Math.scalb(position, -exponent));
    }

    double value(long steps) {
        return Math.scalb((double) steps, exponent);
    }
}
