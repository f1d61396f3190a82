package org.cellcolony.cli.internal.options;

import java.util.Map;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;

/** Reads the values of flags by the same rules as the values of a scenario file. */
public final class Arguments {
    private Arguments() {}

    /** A value whose problems are reported under the flag's name. */
    public static Node value(String flag, String text) {
        return DocumentParser.parseValue(text, flag);
    }

    public static double number(String flag, String text, Range range) {
        Problems problems = new Problems();
        double number = new Value(value(flag, text), "", problems).number(range, 0);
        problems.throwIfAny();
        return number;
    }

    public static long exactLong(String flag, String text) {
        Problems problems = new Problems();
        long number = new Value(value(flag, text), "", problems).exactLong(0);
        problems.throwIfAny();
        return number;
    }

    /** Splits {@code KEY=VALUE} at the first equals sign. */
    public static Map.Entry<String, String> pair(String flag, String form, String text) {
        int equals = text.indexOf('=');
        if (equals < 1) {
            throw new InvalidInputException(flag + ": expected " + form + ", but found " + Words.quote(text));
        }
        return Map.entry(text.substring(0, equals), text.substring(equals + 1));
    }
}
