package org.cellcolony.sweep.internal;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.LongFunction;

/**
 * A finished sweep, read from disk a row at a time.
 *
 * @param name the plan's name, or else its scenario's, or else empty
 * @param everySeconds the time between two moments of a series, if the plan asks for one
 * @param colonies every colony of any row, in order of first appearance; a row may lack some
 * @param traits the key of every trait whose mean any row has
 * @param rows the row of each run of the design
 */
public record Results(
        String name,
        Design design,
        OptionalDouble everySeconds,
        List<String> colonies,
        List<String> traits,
        LongFunction<Row> rows) {}
