package org.cellcolony.cli.replay;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.cellcolony.Cell;

/** The least and the most that a column of the cells holds, which the page spreads its colours over. */
record ValueRange(double least, double most) {
    /** Empty if there are no cells. */
    static Optional<ValueRange> of(List<Cell> cells, ToDoubleFunction<Cell> value) {
        DoubleSummaryStatistics values = cells.stream().mapToDouble(value).summaryStatistics();
        return cells.isEmpty() ? Optional.empty() : Optional.of(new ValueRange(values.getMin(), values.getMax()));
    }

    ValueRange with(ValueRange other) {
        return new ValueRange(Math.min(least, other.least), Math.max(most, other.most));
    }
}
