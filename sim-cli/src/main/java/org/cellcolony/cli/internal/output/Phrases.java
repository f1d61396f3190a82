package org.cellcolony.cli.internal.output;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cellcolony.Colony;
import org.cellcolony.internal.document.Words;

/** Bits of text for people. */
public final class Phrases {
    private static final MathContext SHOWN_DIGITS = new MathContext(4);
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private Phrases() {}

    public static String name(Colony colony) {
        return visible(colony.name());
    }

    /**
     * Text on one line, with each control character spelled out as an escape. Unlike {@link Words#visible}, which shows
     * what is wrong with an input, it leaves the joiners and spaces that names and emoji need.
     */
    public static String visible(String text) {
        return CONTROL.matcher(text)
                .replaceAll(found -> String.format(
                        Locale.ROOT, "\\\\u%04X", (int) found.group().charAt(0)));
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
    public static String table(List<List<String>> cells) {
        List<List<String>> rows = cells.stream()
                .map(row -> row.stream().map(Phrases::visible).toList())
                .toList();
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
