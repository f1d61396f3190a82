package org.cellcolony.cli.internal.output;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.Colony;
import org.cellcolony.internal.document.Words;

/** Bits of text for people. */
public final class Phrases {
    private static final MathContext SHOWN_DIGITS = new MathContext(4);

    private Phrases() {}

    /** A colony's name, less any character that would break a line or steer the terminal. */
    public static String name(Colony colony) {
        return colony.name().replaceAll("\\p{Cc}", " ");
    }

    /** A whole number in full, and any other {@link #rounded}. */
    public static String measure(double value) {
        return value == Math.rint(value) ? Words.grouped(value) : rounded(value);
    }

    /** To four digits, and a dash for NaN. */
    public static String rounded(double value) {
        return Double.isNaN(value) ? "-" : Words.grouped(new BigDecimal(value, SHOWN_DIGITS).doubleValue());
    }

    public static String padRight(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    /** Lines up rows of equal length: the first column on the left, the others on the right. */
    public static String table(List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        StringBuilder table = new StringBuilder();
        for (List<String> row : rows) {
            table.append(padRight(row.get(0), widths[0]));
            for (int column = 1; column < widths.length; column++) {
                table.append(" ".repeat(2 + widths[column] - row.get(column).length()))
                        .append(row.get(column));
            }
            table.append('\n');
        }
        return table.toString();
    }
}
