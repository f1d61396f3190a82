package org.cellcolony.internal.frame;

import java.util.Optional;
import java.util.PrimitiveIterator;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.encoding.ValueReader;

/** Reads the numbers of one row of a {@link WireTable} in turn, and checks each. */
final class WireRow {
    private final PrimitiveIterator.OfLong numbers;

    WireRow(WireTable table, int row) {
        ValueReader.check(row < table.ids.length, "a table lacks a row");
        numbers = table.row(row);
    }

    static long bits(double value) {
        return Double.doubleToLongBits(value + 0.0);
    }

    /** A constant's place, from 1; or 0 for none. New constants go last, so a place keeps its meaning. */
    @SuppressWarnings("EnumOrdinal")
    static long code(Optional<? extends Enum<?>> constant) {
        return constant.map(present -> present.ordinal() + 1).orElse(0);
    }

    boolean hasMore() {
        return numbers.hasNext();
    }

    long whole() {
        ValueReader.check(hasMore(), "a table lacks a column");
        return numbers.nextLong();
    }

    int between(int least, int most) {
        long value = whole();
        ValueReader.check(value >= least && value <= most, "a number is out of range");
        return (int) value;
    }

    double number(Range range) {
        return range.check("a number", Double.longBitsToDouble(whole()));
    }

    boolean truth() {
        return whole() != 0;
    }

    <E extends Enum<E>> Optional<E> constant(E[] constants) {
        int code = between(0, constants.length);
        return code == 0 ? Optional.empty() : Optional.of(constants[code - 1]);
    }
}
