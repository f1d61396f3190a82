package org.cellcolony.internal.document;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Splits a block of text, such as a map, into rows that know their lines. */
public final class TextRows {
    private TextRows() {}

    /** Takes the name by which errors refer to the file. */
    public static List<Node> ofFile(String text, String fileName) {
        if (text.isBlank()) {
            throw Problems.fatal(new Origin(fileName, 0), "", "the file is empty");
        }
        return of(text, line -> new Origin(fileName, line));
    }

    /** Blank lines at either end are dropped. */
    public static List<Node> of(String text, IntFunction<Origin> originOfLine) {
        List<String> lines = text.lines().toList();
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).isBlank()) {
            end--;
        }
        return IntStream.range(0, end)
                .dropWhile(index -> lines.get(index).isEmpty())
                .<Node>mapToObj(
                        index -> new Node.Scalar(originOfLine.apply(index + 1), lines.get(index), Node.Kind.TEXT))
                .toList();
    }
}
