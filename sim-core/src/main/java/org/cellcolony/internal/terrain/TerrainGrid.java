package org.cellcolony.internal.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cellcolony.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/** The walls and the ground of a world, filed in a grid of square buckets. With a tile map, the buckets are its tiles. */
public final class TerrainGrid {
    public static final TerrainGrid NONE = new TerrainGrid(1, 1, List.of(), 0, List.of());

    public static final int MOST_TILES = 1 << 20;

    /** The bucket is a wall tile. */
    public static final int SOLID = 1;
    /** The bucket meets a wall that is not a tile. */
    public static final int SHAPES = 2;

    private static final int BUCKETS_PER_SIDE = 256;

    /** Up to this many, looking through a list for a repeat is quicker than keeping a set. */
    private static final int FEW_PIECES = 100;

    /** The lattices that are kept have about this many nodes in all, at five bytes each. */
    private static final int MOST_LATTICE_NODES = 1 << 23;

    public final double width;
    public final double height;
    public final List<Outline> outlines;
    /** 0 if there is no tile map. */
    public final double tileSize;

    public final double bucketSize;
    public final int columns;
    public final int rows;
    /** Those of the outlines come first, and then those of the tiles. */
    public final List<Piece> pieces;

    public final int outlinePieces;
    /** Whether any ground is slow, harmful or costly. */
    public final boolean hasSpecialGround;

    private final Ground[] tiles;
    private final double bucketsPerUnit;
    private final PieceIndex pieceIndex;

    /** For each outline, the number of the first piece that comes after its own. */
    private final int[] outlineEnds;

    private final List<Lattice> lattices = new ArrayList<>();
    private @Nullable Horizons horizons;

    /** Takes the tiles row by row, or none. */
    public TerrainGrid(double width, double height, List<Outline> outlines, double tileSize, List<Ground> tiles) {
        this(width, height, outlines, tileSize, tiles, PieceIndex.MOST_ENTRIES);
    }

    TerrainGrid(
            double width, double height, List<Outline> outlines, double tileSize, List<Ground> tiles, int mostEntries) {
        this.width = width;
        this.height = height;
        this.outlines = outlines;
        this.tileSize = tileSize;
        this.tiles = tiles.toArray(Ground[]::new);
        boolean hasMap = !tiles.isEmpty();
        bucketSize = hasMap ? tileSize : Math.max(width, height) / (outlines.isEmpty() ? 1 : BUCKETS_PER_SIDE);
        bucketsPerUnit = 1 / bucketSize;
        columns = (int) (hasMap ? Math.rint(width / bucketSize) : Math.ceil(width / bucketSize));
        rows = (int) (hasMap ? Math.rint(height / bucketSize) : Math.ceil(height / bucketSize));
        hasSpecialGround = tiles.stream().anyMatch(tile -> !tile.isWall() && !tile.equals(Ground.OPEN));

        List<Piece> all = new ArrayList<>();
        outlineEnds = new int[outlines.size()];
        for (int outline = 0; outline < outlineEnds.length; outline++) {
            all.addAll(outlines.get(outline).pieces());
            outlineEnds[outline] = all.size();
        }
        outlinePieces = all.size();
        addRunsOfWallTiles(all);
        pieces = List.copyOf(all);
        pieceIndex = new PieceIndex(pieces, outlinePieces, bucketSize, columns, rows, mostEntries);
    }

    /** As the constructor, but {@link #NONE} for a world with no walls and no map. */
    public static TerrainGrid of(
            double width, double height, List<Outline> outlines, double tileSize, List<Ground> tiles) {
        return outlines.isEmpty() && tiles.isEmpty() ? NONE : new TerrainGrid(width, height, outlines, tileSize, tiles);
    }

    /** Row by row; none if there is no map. */
    public List<Ground> tiles() {
        return Collections.unmodifiableList(Arrays.asList(tiles));
    }

    private void addRunsOfWallTiles(List<Piece> all) {
        for (int tile = 0, runStart = 0; tile < tiles.length; tile++) {
            int column = tile % columns;
            int row = tile / columns;
            runStart = column == 0 || !tiles[tile - 1].isWall() ? column : runStart;
            if (tiles[tile].isWall() && (column + 1 == columns || !tiles[tile + 1].isWall())) {
                all.add(Piece.rectangle(
                        runStart * tileSize, row * tileSize, (column + 1) * tileSize, (row + 1) * tileSize));
            }
        }
    }

    public boolean hasWalls() {
        return !pieces.isEmpty();
    }

    /** Whether a straight line is always the best way. */
    public boolean isPlain() {
        return !hasWalls() && !hasSpecialGround;
    }

    public int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) (x * bucketsPerUnit)));
    }

    public int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) (y * bucketsPerUnit)));
    }

    public int bucketAt(double x, double y) {
        return row(y) * columns + column(x);
    }

    /** {@link #SOLID}, {@link #SHAPES}, both or neither. */
    public int contents(int bucket) {
        return pieceIndex.contents[bucket];
    }

    public int pieceCount(int bucket) {
        int block = pieceIndex.blockOf(bucket);
        return pieceIndex.firstFiled[block + 1] - pieceIndex.firstFiled[block];
    }

    /** The number of a bucket's piece. They come in rising order, and may include some that only lie nearby. */
    public int pieceIn(int bucket, int index) {
        return pieceIndex.filed[pieceIndex.firstFiled[pieceIndex.blockOf(bucket)] + index];
    }

    public Ground ground(int bucket) {
        return tiles.length == 0 ? Ground.OPEN : tiles[bucket];
    }

    public Ground groundAt(double x, double y) {
        return ground(bucketAt(x, y));
    }

    /** Whether a point is inside a wall, or on its rim. */
    public boolean isWall(double x, double y) {
        return hasWalls() && !isClear(x, y, x, y, 0);
    }

    /** Whether all of a segment keeps more than the margin from every wall. */
    public boolean isClear(double fromX, double fromY, double toX, double toY, double margin) {
        if (Math.abs(toX - fromX) + Math.abs(toY - fromY) < 4 * bucketSize) {
            return isStretchClear(fromX, fromY, toX, toY, margin);
        }
        // A long segment goes in stretches, each of whose bounds cover few buckets.
        int stretches = 1 + (int) (Math.min(Math.abs(toX - fromX), Math.abs(toY - fromY)) * bucketsPerUnit / 2);
        double dx = (toX - fromX) / stretches;
        double dy = (toY - fromY) / stretches;
        for (int stretch = 0; stretch < stretches; stretch++) {
            double x = fromX + stretch * dx;
            double y = fromY + stretch * dy;
            if (!isStretchClear(x, y, x + dx, y + dy, margin)) {
                return false;
            }
        }
        return true;
    }

    private boolean isStretchClear(double fromX, double fromY, double toX, double toY, double margin) {
        // A little more, to reach the tile whose edge a point lies on.
        double reach = margin + 1e-9 * bucketSize;
        // From the middle outward, as min and max of doubles are slow.
        double halfWidth = Math.abs(toX - fromX) / 2 + reach;
        double halfHeight = Math.abs(toY - fromY) / 2 + reach;
        double left = (fromX + toX) / 2 - halfWidth;
        double top = (fromY + toY) / 2 - halfHeight;
        double right = left + 2 * halfWidth;
        double bottom = top + 2 * halfHeight;
        int firstColumn = column(left);
        int lastColumn = column(right);
        for (int row = row(top), lastRow = row(bottom); row <= lastRow; row = pieceIndex.rowAfter(row)) {
            for (int entry = pieceIndex.start(firstColumn, row), end = pieceIndex.end(lastColumn, row);
                    entry < end;
                    entry++) {
                Piece piece = pieces.get(pieceIndex.filed[entry]);
                if (piece.mayTouch(left, top, right, bottom) && piece.isNear(fromX, fromY, toX, toY, margin)) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Adds the numbers of the pieces whose bounds come within the reach of a point, unless the list has them. They come
     * bucket by bucket, and in rising order within each. That order reaches the physics.
     */
    public void addPiecesNear(double x, double y, double reach, IntList found) {
        int sizeBefore = found.size();
        if (pieceIndex.sharesLists() || !addFewPiecesNear(x, y, reach, found)) {
            found.truncate(sizeBefore);
            addManyPiecesNear(x, y, reach, found);
        }
    }

    /** Allocates nothing, but takes quadratic time, so it gives up and returns false if there are many. */
    private boolean addFewPiecesNear(double x, double y, double reach, IntList found) {
        int firstColumn = column(x - reach);
        int lastColumn = column(x + reach);
        for (int row = row(y - reach), lastRow = row(y + reach); row <= lastRow; row = pieceIndex.rowAfter(row)) {
            for (int entry = pieceIndex.start(firstColumn, row), end = pieceIndex.end(lastColumn, row);
                    entry < end;
                    entry++) {
                int number = pieceIndex.filed[entry];
                if (pieces.get(number).mayTouch(x - reach, y - reach, x + reach, y + reach)
                        && !found.contains(number)) {
                    found.add(number);
                    if (found.size() > FEW_PIECES) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private void addManyPiecesNear(double x, double y, double reach, IntList found) {
        BitSet seen = new BitSet();
        IntStream.range(0, found.size()).map(found::get).forEach(seen::set);
        LongStream.Builder bucketsAndNumbers = LongStream.builder();
        int firstColumn = column(x - reach);
        int lastColumn = column(x + reach);
        int firstRow = row(y - reach);
        int lastRow = row(y + reach);
        for (int row = firstRow; row <= lastRow; row = pieceIndex.rowAfter(row)) {
            for (int entry = pieceIndex.start(firstColumn, row), end = pieceIndex.end(lastColumn, row);
                    entry < end;
                    entry++) {
                int number = pieceIndex.filed[entry];
                if (!seen.get(number) && pieces.get(number).mayTouch(x - reach, y - reach, x + reach, y + reach)) {
                    seen.set(number);
                    long bucket = pieceIndex.firstBucketNear(number, firstColumn, firstRow, lastColumn, lastRow);
                    if (bucket >= 0) {
                        bucketsAndNumbers.add(bucket << Integer.SIZE | number);
                    }
                }
            }
        }
        bucketsAndNumbers.build().sorted().forEach(both -> found.add((int) both));
    }

    /** The number of the piece that is nearest to a point, or -1 if none is within the reach. */
    int nearestPiece(double x, double y, double reach) {
        int nearest = -1;
        double least = reach;
        int firstColumn = column(x - reach);
        int lastColumn = column(x + reach);
        for (int row = row(y - reach), lastRow = row(y + reach); row <= lastRow; row = pieceIndex.rowAfter(row)) {
            for (int entry = pieceIndex.start(firstColumn, row), end = pieceIndex.end(lastColumn, row);
                    entry < end;
                    entry++) {
                Piece piece = pieces.get(pieceIndex.filed[entry]);
                if (piece.mayTouch(x - least, y - least, x + least, y + least) && piece.distanceTo(x, y) < least) {
                    least = piece.distanceTo(x, y);
                    nearest = pieceIndex.filed[entry];
                }
            }
        }
        return nearest;
    }

    /** For a point in a wall: the place of that wall among the outlines, or -1 if it is a tile. */
    public int outlineAt(double x, double y) {
        int piece = nearestPiece(x, y, bucketSize);
        for (int outline = 0; outline < outlineEnds.length && piece >= 0; outline++) {
            if (piece < outlineEnds[outline]) {
                return outline;
            }
        }
        return -1;
    }

    /** The places of all the outlines that cover a point, or have it on their rim. */
    public BitSet outlinesAt(double x, double y) {
        BitSet covering = new BitSet();
        for (int piece = 0, outline = 0; piece < outlinePieces; piece++) {
            while (piece >= outlineEnds[outline]) {
                outline++;
            }
            if (pieces.get(piece).mayTouch(x, y, x, y) && pieces.get(piece).isNear(x, y, x, y, 0)) {
                covering.set(outline);
            }
        }
        return covering;
    }

    /** Horizons that reach beyond a distance, unless there are no wall tiles or they are too small for that. */
    public synchronized @Nullable Horizons horizonsFor(double sight) {
        double reach = Math.floor(sight / bucketSize) + 1;
        if (pieces.size() == outlinePieces || reach > Horizons.MOST_REACH) {
            return null;
        }
        if (horizons == null || horizons.reach != reach) {
            horizons = new Horizons(this, (int) reach);
        }
        return horizons;
    }

    /** Where a disc of this radius can walk. It depends on nothing else, so keeping or dropping it changes no outcome. */
    public synchronized Lattice latticeFor(double radius) {
        for (int index = 0; index < lattices.size(); index++) {
            if (lattices.get(index).radius == radius) {
                return lattices.get(index);
            }
        }
        while (lattices.stream().mapToLong(Lattice::size).sum() > MOST_LATTICE_NODES) {
            lattices.remove(0);
        }
        lattices.add(new Lattice(this, radius));
        return lattices.get(lattices.size() - 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (this == other) {
            return true;
        }
        return other instanceof TerrainGrid that
                && width == that.width
                && height == that.height
                && outlines.equals(that.outlines)
                && tileSize == that.tileSize
                && Arrays.equals(tiles, that.tiles);
    }

    @Override
    public int hashCode() {
        return outlines.hashCode();
    }
}
