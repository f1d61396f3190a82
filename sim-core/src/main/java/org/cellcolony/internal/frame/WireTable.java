package org.cellcolony.internal.frame;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.IntToLongFunction;
import java.util.stream.LongStream;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;
import org.cellcolony.internal.util.IntList;

/**
 * Rows of whole numbers, in the rising order of their ids. On the wire each number is its difference from that of the same
 * row in an earlier table, or for a new row from that of the row above. Numbers go column by column, since like values
 * side by side deflate best, and a column with no difference takes one byte.
 */
final class WireTable {
    static final WireTable EMPTY = new WireTable(new long[0], new long[0][]);

    private static final int MOST_COLUMNS = 4096;
    private static final int NEW = -1;

    final long[] ids;
    private final long[][] columns;

    private WireTable(long[] ids, long[][] columns) {
        this.ids = ids;
        this.columns = columns;
    }

    /** Takes functions from an item, such as a slot, to its id and to its value in each column. */
    static WireTable of(IntList items, IntToLongFunction id, List<IntToLongFunction> columns) {
        return new WireTable(
                items.stream().mapToLong(id).toArray(),
                columns.stream()
                        .map(column -> items.stream().mapToLong(column).toArray())
                        .toArray(long[][]::new));
    }

    /** With the items from 0 up to a count, which are their own ids. */
    static WireTable of(int count, List<IntToLongFunction> columns) {
        return of(new IntList().fillWithRange(count), item -> item, columns);
    }

    /** The numbers of a row, one after another. */
    PrimitiveIterator.OfLong row(int row) {
        return Arrays.stream(columns).mapToLong(column -> column[row]).iterator();
    }

    void addTo(Digest digest) {
        Arrays.stream(ids).forEach(digest::add);
        Arrays.stream(columns).flatMapToLong(Arrays::stream).forEach(digest::add);
    }

    void write(WireTable earlier, ValueWriter out) throws IOException {
        WireTable base = earlier.ifWidthIs(columns.length);
        out.writeVarying(columns.length);
        writeIds(missingFrom(ids, base.ids), out);
        writeIds(missingFrom(base.ids, ids), out);
        int[] baseRows = base.rowsOf(ids);
        long[] differences = new long[ids.length];
        for (int column = 0; column < columns.length; column++) {
            for (int row = 0; row < ids.length; row++) {
                differences[row] = columns[column][row] - expected(column, row, base, baseRows[row]);
            }
            boolean differs = Arrays.stream(differences).anyMatch(difference -> difference != 0);
            out.writeBoolean(differs);
            for (int row = 0; differs && row < ids.length; row++) {
                out.writeVarying(differences[row]);
            }
        }
    }

    static WireTable read(WireTable earlier, ValueReader in) throws IOException {
        long width = in.readVarying();
        ValueReader.check(width >= 0 && width <= MOST_COLUMNS, "a table has too many columns");
        WireTable base = earlier.ifWidthIs((int) width);
        long[] kept = missingFrom(readIds(in), base.ids);
        long[] ids = LongStream.concat(Arrays.stream(kept), Arrays.stream(readIds(in)))
                .sorted()
                .distinct()
                .toArray();
        ValueReader.check(
                width * ids.length * Long.BYTES < Runtime.getRuntime().maxMemory() / 2,
                "a table is too large for Java's heap");
        WireTable table = new WireTable(ids, new long[(int) width][ids.length]);
        int[] baseRows = base.rowsOf(ids);
        for (int column = 0; column < width; column++) {
            boolean differs = in.readBoolean();
            for (int row = 0; row < ids.length; row++) {
                table.columns[column][row] =
                        table.expected(column, row, base, baseRows[row]) + (differs ? in.readVarying() : 0);
            }
        }
        return table;
    }

    private WireTable ifWidthIs(int width) {
        return columns.length == width ? this : EMPTY;
    }

    private long expected(int column, int row, WireTable base, int baseRow) {
        return baseRow != NEW ? base.columns[column][baseRow] : row > 0 ? columns[column][row - 1] : 0;
    }

    private int[] rowsOf(long[] wanted) {
        return Arrays.stream(wanted)
                .mapToInt(id -> Math.max(NEW, Arrays.binarySearch(ids, id)))
                .toArray();
    }

    /** Those of the candidates that the sorted ids lack. */
    private static long[] missingFrom(long[] sorted, long[] candidates) {
        return Arrays.stream(candidates)
                .filter(id -> Arrays.binarySearch(sorted, id) < 0)
                .toArray();
    }

    private static void writeIds(long[] sorted, ValueWriter out) throws IOException {
        out.writeVarying(sorted.length);
        for (int index = 0; index < sorted.length; index++) {
            out.writeVarying(sorted[index] - (index == 0 ? 0 : sorted[index - 1]));
        }
    }

    private static long[] readIds(ValueReader in) throws IOException {
        LongStream.Builder ids = LongStream.builder();
        for (long left = in.readVarying(), id = 0; left > 0; left--) {
            id += in.readVarying();
            ids.add(id);
        }
        return ids.build().toArray();
    }
}
