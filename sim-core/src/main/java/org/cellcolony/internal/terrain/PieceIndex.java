package org.cellcolony.internal.terrain;

import java.util.List;
import org.cellcolony.internal.util.Vector;

/**
 * The pieces that lie near each bucket of a grid. Where thousands of large pieces overlap, a list for each bucket would
 * not fit in memory, so square blocks of buckets share one. Immutable.
 */
final class PieceIndex {
    /** At four bytes each. */
    static final int MOST_ENTRIES = 1 << 23;

    private interface Run {
        void accept(int piece, int row, int firstColumn, int lastColumn);
    }

    /** The side of a block is {@code 1 << shift} buckets. */
    private final int shift;

    /** For each bucket, {@link TerrainGrid#SOLID}, {@link TerrainGrid#SHAPES}, both or neither. */
    final byte[] contents;

    /** The pieces of block b are {@code filed[firstFiled[b]]} up to those of the next block, in rising order. */
    final int[] firstFiled;

    final int[] filed;

    private final List<Piece> pieces;
    private final int outlinePieces;
    private final double bucketSize;
    private final int columns;
    private final int rows;

    /** The pieces from {@code outlinePieces} on are runs of tiles. */
    PieceIndex(List<Piece> pieces, int outlinePieces, double bucketSize, int columns, int rows, int mostEntries) {
        this.pieces = pieces;
        this.outlinePieces = outlinePieces;
        this.bucketSize = bucketSize;
        this.columns = columns;
        this.rows = rows;
        contents = new byte[columns * rows];
        int[] counts = count(0, outlinePieces, 0);
        mark(counts, TerrainGrid.SHAPES);
        int[] tileCounts = count(outlinePieces, pieces.size(), 0);
        mark(tileCounts, TerrainGrid.SOLID);
        for (int bucket = 0; bucket < contents.length; bucket++) {
            counts[bucket] += tileCounts[bucket];
        }
        int tried = 0;
        while (sum(counts) > mostEntries && 1 << tried < Math.max(columns, rows)) {
            counts = count(0, pieces.size(), ++tried);
        }
        shift = tried;
        firstFiled = new int[counts.length];
        for (int block = 1; block < counts.length; block++) {
            firstFiled[block] = firstFiled[block - 1] + counts[block - 1];
        }
        filed = file();
    }

    /** Whether a block is more than one bucket. */
    boolean sharesLists() {
        return shift > 0;
    }

    /** The first bucket of a rectangle, row by row, that would list a piece if no list were shared; or -1. */
    int firstBucketNear(int number, int firstColumn, int firstRow, int lastColumn, int lastRow) {
        Piece piece = pieces.get(number);
        double inset = insetOf(number);
        int left = Math.max(firstColumn, bucketAt(piece.minX + inset, columns));
        int right = Math.min(lastColumn, bucketAt(piece.maxX - inset, columns));
        int bottom = Math.min(lastRow, bucketAt(piece.maxY - inset, rows));
        for (int row = Math.max(firstRow, bucketAt(piece.minY + inset, rows)); row <= bottom; row++) {
            for (int column = left; column <= right; ) {
                double distance = piece.distanceTo((column + 0.5) * bucketSize, (row + 0.5) * bucketSize);
                if (distance < bucketSize) {
                    return row * columns + column;
                }
                // Each column comes at most one bucket nearer.
                column += (int) Math.max(1, Math.min(columns, distance / bucketSize - 1));
            }
        }
        return -1;
    }

    /** Where the entries of a bucket start. Those of the buckets to its right follow them. */
    int start(int column, int row) {
        return firstFiled[block(column, row)];
    }

    /** Where the entries of a bucket end. */
    int end(int column, int row) {
        return firstFiled[block(column, row) + 1];
    }

    /** The next row of buckets that has other entries. */
    int rowAfter(int row) {
        return ((row >> shift) + 1) << shift;
    }

    private int block(int column, int row) {
        return (row >> shift) * blocksAlong(columns, shift) + (column >> shift);
    }

    int blockOf(int bucket) {
        return shift == 0 ? bucket : block(bucket % columns, bucket / columns);
    }

    private static int blocksAlong(int buckets, int shift) {
        return ((buckets - 1) >> shift) + 1;
    }

    /** How many of some pieces each block would list, and then a 0. The work goes by their rows, not by their area. */
    private int[] count(int fromPiece, int toPiece, int blockShift) {
        int blockColumns = blocksAlong(columns, blockShift);
        int[] counts = new int[blockColumns * blocksAlong(rows, blockShift) + 1];
        forEachRun(fromPiece, toPiece, blockShift, (piece, row, first, last) -> {
            counts[row * blockColumns + first]++;
            counts[row * blockColumns + last + 1]--;
        });
        for (int block = 1; block < counts.length; block++) {
            counts[block] += counts[block - 1];
        }
        return counts;
    }

    private static long sum(int[] counts) {
        long sum = 0;
        for (int count : counts) {
            sum += count;
        }
        return sum;
    }

    private void mark(int[] counts, int kind) {
        for (int bucket = 0; bucket < contents.length; bucket++) {
            contents[bucket] |= (byte) (counts[bucket] > 0 ? kind : 0);
        }
    }

    private int[] file() {
        int[] entries = new int[firstFiled[firstFiled.length - 1]];
        int[] next = firstFiled.clone();
        int blockColumns = blocksAlong(columns, shift);
        forEachRun(0, pieces.size(), shift, (piece, row, first, last) -> {
            for (int column = first; column <= last; column++) {
                entries[next[row * blockColumns + column]++] = piece;
            }
        });
        return entries;
    }

    /**
     * Gives, row by row, the blocks within a piece's bounds whose centres are less than a side away from it. A piece is
     * convex, so those of one row lie side by side.
     */
    private void forEachRun(int fromPiece, int toPiece, int blockShift, Run run) {
        double side = bucketSize * (1 << blockShift);
        Vector extent = new Vector();
        for (int index = fromPiece; index < toPiece; index++) {
            Piece piece = pieces.get(index);
            double inset = insetOf(index);
            int left = bucketAt(piece.minX + inset, columns) >> blockShift;
            int right = bucketAt(piece.maxX - inset, columns) >> blockShift;
            int lastRow = bucketAt(piece.maxY - inset, rows) >> blockShift;
            for (int row = bucketAt(piece.minY + inset, rows) >> blockShift; row <= lastRow; row++) {
                double y = (row + 0.5) * side;
                if (!piece.extentNear(y, side, extent)) {
                    continue;
                }
                int first = Math.max(left, (int) Math.ceil(extent.x / side - 0.5));
                int last = Math.min(right, (int) Math.floor(extent.y / side - 0.5));
                while (first <= last && piece.distanceTo((first + 0.5) * side, y) >= side) {
                    first++;
                }
                while (first < last && piece.distanceTo((last + 0.5) * side, y) >= side) {
                    last--;
                }
                if (first <= last) {
                    run.accept(index, row, first, last);
                }
            }
        }
    }

    /** A run of tiles belongs to just those tiles, not to the ones whose edge it shares. */
    private double insetOf(int piece) {
        return piece < outlinePieces ? 0 : bucketSize / 2;
    }

    private int bucketAt(double coordinate, int buckets) {
        return Math.max(0, Math.min(buckets - 1, (int) (coordinate * (1 / bucketSize))));
    }
}
