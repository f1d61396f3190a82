package org.cellcolony.cli.replay;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.zip.Deflater;

/**
 * Named columns of numbers, packed and deflated; {@code block.js} reads them. A column describes itself, so a new one
 * needs no change to the reader.
 *
 * <p>It holds: the length of its name, the name as "table.column", its rows (4 bytes), its steps per unit (4 bytes), 1
 * if it holds differences, and its bytes per value. Then come the values, zigzag-coded, all lowest bytes first: like
 * bytes side by side deflate far better than whole numbers do. With 0 steps per unit, the values are the
 * bytes of doubles, highest first.
 */
final class Block {
    /** Leans to speed, since a run packs several times as many frames as it keeps. */
    private static final int DEFLATE_LEVEL = 4;

    private static final int EXACT = 0;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    <T> Table<T> table(String name, List<T> rows) {
        return new Table<>(name, rows);
    }

    byte[] deflate() {
        Deflater deflater = new Deflater(DEFLATE_LEVEL);
        try {
            deflater.setInput(bytes.toByteArray());
            deflater.finish();
            ByteArrayOutputStream deflated = new ByteArrayOutputStream();
            byte[] chunk = new byte[8192];
            while (!deflater.finished()) {
                deflated.write(chunk, 0, deflater.deflate(chunk));
            }
            return deflated.toByteArray();
        } finally {
            deflater.end();
        }
    }

    /** Adds columns over one list of rows. Unless it is exact, each value is rounded to a whole number of steps. */
    final class Table<T> {
        private final String name;
        private final List<T> rows;

        private Table(String name, List<T> rows) {
            this.name = name;
            this.rows = rows;
        }

        Table<T> column(String column, int stepsPerUnit, ToDoubleFunction<T> value) {
            return add(column, stepsPerUnit, false, value);
        }

        /** Stores each value as its difference from the row before, for values that lie near their neighbours. */
        Table<T> deltas(String column, int stepsPerUnit, ToDoubleFunction<T> value) {
            return add(column, stepsPerUnit, true, value);
        }

        /** Keeps every bit, for numbers of unknown size. Round numbers end in zero bytes, which are left out. */
        Table<T> exact(String column, ToDoubleFunction<T> value) {
            long[] codes = rows.stream()
                    .mapToLong(row -> Long.reverseBytes(Double.doubleToLongBits(value.applyAsDouble(row))))
                    .toArray();
            return write(column, EXACT, false, codes);
        }

        private Table<T> add(String column, int stepsPerUnit, boolean isDelta, ToDoubleFunction<T> value) {
            long[] codes = new long[rows.size()];
            long previous = 0;
            for (int row = 0; row < codes.length; row++) {
                long steps = Math.round(value.applyAsDouble(rows.get(row)) * stepsPerUnit);
                codes[row] = zigzag(isDelta ? steps - previous : steps);
                previous = steps;
            }
            return write(column, stepsPerUnit, isDelta, codes);
        }

        private Table<T> write(String column, int stepsPerUnit, boolean isDelta, long[] codes) {
            writeName(name + "." + column);
            writeInt(codes.length);
            writeInt(stepsPerUnit);
            bytes.write(isDelta ? 1 : 0);
            writePlanes(codes);
            return this;
        }
    }

    private static long zigzag(long value) {
        return (value << 1) ^ (value >> 63);
    }

    private void writeName(String name) {
        bytes.write(name.length());
        bytes.writeBytes(name.getBytes(US_ASCII));
    }

    private void writeInt(int value) {
        for (int shift = 24; shift >= 0; shift -= 8) {
            bytes.write(value >>> shift);
        }
    }

    private void writePlanes(long[] codes) {
        long usedBits = 0;
        for (long code : codes) {
            usedBits |= code;
        }
        int width = (Long.SIZE - Long.numberOfLeadingZeros(usedBits) + 7) / 8;
        bytes.write(width);
        byte[] plane = new byte[codes.length];
        for (int index = 0; index < width; index++) {
            for (int row = 0; row < codes.length; row++) {
                plane[row] = (byte) (codes[row] >>> (8 * index));
            }
            bytes.writeBytes(plane);
        }
    }
}
