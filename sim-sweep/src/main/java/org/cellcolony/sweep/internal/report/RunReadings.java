package org.cellcolony.sweep.internal.report;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.cellcolony.sweep.internal.Row;
import org.jspecify.annotations.Nullable;

/** Each measure of one run, read once for all that is worked out from it. */
final class RunReadings {
    private final double[] values;
    private final BitSet extinct = new BitSet();

    /** A run that has no end has no values. */
    RunReadings(List<RunMeasure> measures, Row.@Nullable End end) {
        values = new double[measures.size()];
        Arrays.fill(values, Double.NaN);
        for (int index = 0; end != null && index < values.length; index++) {
            values[index] = measures.get(index).reading().applyAsDouble(end);
            extinct.set(
                    index, Double.isNaN(values[index]) && measures.get(index).isExtinctIn(end));
        }
    }

    /** NaN if the run has none. */
    double value(int measure) {
        return values[measure];
    }

    /** Whether it has none because it is a mean over a colony that died out. */
    boolean isExtinct(int measure) {
        return extinct.get(measure);
    }
}
