package org.cellcolony.sweep;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.cellcolony.Measures;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.output.Csv;

/**
 * What one run of a sweep gave: its row of runs.csv, and its series. Immutable.
 *
 * @since 0.2.0
 */
public final class SweepRow {
    private final List<String> columns;
    private final List<Object> fields;
    private final Row row;

    SweepRow(List<String> columns, List<Object> fields, Row row) {
        this.columns = columns;
        this.fields = fields;
        this.row = row;
    }

    /** The run's number, for {@link Sweep#world}. */
    public long run() {
        return row.run();
    }

    /** Whether it reached its end. If not, the columns {@code status} and {@code error} say why. */
    public boolean isOk() {
        return row.status() == Row.Status.OK;
    }

    /** The columns of runs.csv, such as {@code seed}, a varied key, {@code winner} and {@code red.population}. */
    public List<String> columns() {
        return columns;
    }

    /** A column's value as text; empty if it has none. */
    public String text(String column) {
        return Csv.textOf(fields.get(columns.indexOf(Problems.checkKnown("column", column, columns))));
    }

    /**
     * A column's value as a number; NaN if it has none.
     *
     * @throws InvalidInputException if it is other text
     */
    public double number(String column) {
        String text = text(column);
        try {
            return text.isEmpty() ? Double.NaN : Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new InvalidInputException(
                    "the column " + Words.quote(column) + " holds " + Words.quote(text) + ", which is not a number", e);
        }
    }

    /** The last value of a measure of the scenario or the plan; NaN if it has none, or the run is not ok. */
    public double measure(String name) {
        return isOk() ? number(Measures.nameOfOwn(name)) : Double.NaN;
    }

    /** That measure's values by the time in seconds. Empty unless the plan asks for a series and the run is ok. */
    public SortedMap<Double, Double> series(String measure) {
        SortedMap<Double, Double> values = new TreeMap<>();
        for (Row.Moment moment : row.series()) {
            values.put(
                    moment.seconds(),
                    moment.ofWorld(Problems.checkKnown("column", Measures.nameOfOwn(measure), columns)));
        }
        return Collections.unmodifiableSortedMap(values);
    }

    @Override
    public String toString() {
        return columns.stream().map(column -> column + "=" + text(column)).collect(Collectors.joining(", "));
    }
}
