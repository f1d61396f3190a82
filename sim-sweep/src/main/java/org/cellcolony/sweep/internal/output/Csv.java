package org.cellcolony.sweep.internal.output;

import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.cellcolony.internal.document.TextSink;
import org.cellcolony.internal.document.Words;

/** Writes rows of RFC 4180, with a decimal point in every locale. NaN is an empty field. */
public final class Csv {
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private Csv() {}

    public static void writeRow(TextSink output, List<?> values) {
        output.write(writer -> CSVFormat.RFC4180.printRecord(
                writer, values.stream().map(Csv::field).toArray()));
    }

    /** A value as a table has it, before any quoting. */
    public static String textOf(Object value) {
        if (value instanceof Double number) {
            return number.isNaN() ? "" : Words.of(number);
        }
        return value instanceof Enum<?> constant ? Words.of(constant) : value.toString();
    }

    private static String field(Object value) {
        // A spreadsheet would run such text as a formula. An apostrophe keeps it text.
        boolean isFormula =
                value instanceof String text && !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0;
        return isFormula ? "'" + value : textOf(value);
    }
}
