package org.cellcolony.cli.internal;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.cellcolony.Colony;

/** Bits of text for people. */
public final class Phrases {
    private Phrases() {}

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String count(long count, String one, String many) {
        return number(count) + " " + (count == 1 ? one : many);
    }

    /** A colony's name, less any character that would break a line or steer the terminal. */
    public static String name(Colony colony) {
        return colony.name().replaceAll("\\p{Cc}", " ");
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
