package org.cellcolony.internal.tiled;

import java.math.BigDecimal;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Reads a tile id that a spreadsheet or a script may have written as {@code 12.0} or {@code 1.2e+01}. */
final class WholeNumbers {
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,12}(\\.\\d{1,30})?([eE][+-]?\\d{1,2})?");

    /** From here on, a number such as 2.15E+09 has been rounded to fit a column, and is another tile. */
    private static final double MAY_BE_ROUNDED = 1e5;

    private WholeNumbers() {}

    static OptionalLong parse(String text) {
        if (!NUMBER.matcher(text).matches()) {
            return OptionalLong.empty();
        }
        BigDecimal number = new BigDecimal(text);
        if (number.scale() < 0 && Math.abs(number.doubleValue()) >= MAY_BE_ROUNDED) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(number.longValueExact());
        } catch (ArithmeticException notWhole) {
            return OptionalLong.empty();
        }
    }
}
