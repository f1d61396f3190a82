package org.cellcolony.internal.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/** The walls and the ground of a world. Immutable, but for caches. A world with no map counts as one open tile. */
public final class TerrainGrid {
    public static final TerrainGrid NONE = new TerrainGrid(1, 1, List.of(), 0, List.of());
    public static final int MOST_TILES = 1 << 20;

    public final double width;
    public final double height;
    public final List<Outline> outlines;

    /** 0 if there is no tile map. */
    public final double tileSize;

    public final int columns;
    public final int rows;

    /** Those of the outlines come first, and then those of the tiles. */
    public final List<Piece> pieces;

    /** Whether any ground is slow, harmful or costly. */
    public final boolean hasSpecialGround;

    private final Ground[] tiles;
    private final double tilesPerUnit;
    private final Shapes shapes;
    private final WallTiles wallTiles;
    private final boolean hasShapes;
    private final boolean hasWallTiles;
    private final Lattices lattices = new Lattices(this);
    private @Nullable Horizons horizons;

    /** Takes the tiles row by row, or none. */
    public TerrainGrid(double width, double height, List<Outline> outlines, double tileSize, List<Ground> tiles) {
        this(width, height, outlines, Shapes.NONE.with(outlines), tileSize, tiles);
    }

    private TerrainGrid(
            double width, double height, List<Outline> outlines, Shapes shapes, double tileSize, List<Ground> tiles) {
        this.width = width;
        this.height = height;
        this.outlines = outlines;
        this.shapes = shapes;
        this.tileSize = tileSize;
        this.tiles = tiles.toArray(Ground[]::new);
        boolean hasMap = !tiles.isEmpty();
        tilesPerUnit = hasMap ? 1 / tileSize : 0;
        columns = hasMap ? (int) Math.rint(width / tileSize) : 1;
        rows = hasMap ? (int) Math.rint(height / tileSize) : 1;
        hasSpecialGround = tiles.stream().anyMatch(tile -> !tile.isWall() && !tile.equals(Ground.OPEN));
        wallTiles = new WallTiles(this);
        hasShapes = !shapes.pieces.isEmpty();
        hasWallTiles = !wallTiles.runs.isEmpty();
        pieces = Stream.concat(shapes.pieces.stream(), wallTiles.runs.stream()).toList();
    }

    /** As the constructor, but {@link #NONE} for a world with no walls and no map, and an equal one if that is at hand. */
    public static TerrainGrid of(
            double width, double height, List<Outline> outlines, double tileSize, List<Ground> tiles) {
        if (outlines.isEmpty() && tiles.isEmpty()) {
            return NONE;
        }
        return TerrainCache.findOrMake(
                known -> known.consistsOf(width, height, outlines, tileSize, tiles),
                () -> new TerrainGrid(width, height, outlines, tileSize, tiles));
    }

    /** This terrain with other walls or tiles. It takes over what was worked out for the parts that stay as they are. */
    public TerrainGrid edited(double worldWidth, double worldHeight, List<Outline> newOutlines, List<Ground> newTiles) {
        if (newOutlines.isEmpty() && newTiles.isEmpty()) {
            return NONE;
        }
        Shapes newShapes = newOutlines.equals(outlines) ? shapes : shapes.with(newOutlines);
        TerrainGrid edited = new TerrainGrid(worldWidth, worldHeight, newOutlines, newShapes, tileSize, newTiles);
        Box changedTiles = tilesThatDifferIn(edited);
        List<Box> changes = new ArrayList<>(newShapes.differencesFrom(shapes));
        changes.add(changedTiles);
        edited.lattices.inherit(lattices, changes);
        synchronized (this) {
            edited.horizons = horizons == null ? null : new Horizons(edited, horizons, changedTiles);
        }
        return edited;
    }

    private Box tilesThatDifferIn(TerrainGrid other) {
        Box changed = Box.EMPTY;
        for (int tile = 0; tile < tiles.length; tile++) {
            if (!tiles[tile].equals(other.tiles[tile])) {
                int row = tile / columns;
                int column = tile % columns;
                changed = changed.with(
                        new Box(column * tileSize, row * tileSize, (column + 1) * tileSize, (row + 1) * tileSize));
            }
        }
        return changed;
    }

    /** Row by row; none if there is no map. */
    public List<Ground> tiles() {
        return Collections.unmodifiableList(Arrays.asList(tiles));
    }

    public boolean hasWalls() {
        return hasShapes || hasWallTiles;
    }

    public boolean hasWallTiles() {
        return hasWallTiles;
    }

    /** Whether a straight line is always the best way. */
    public boolean isPlain() {
        return !hasWalls() && !hasSpecialGround;
    }

    public int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) (x * tilesPerUnit)));
    }

    public int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) (y * tilesPerUnit)));
    }

    public int tileAt(double x, double y) {
        return row(y) * columns + column(x);
    }

    public boolean isWallTile(int tile) {
        return wallTiles.isWall(tile);
    }

    /** The piece that a wall tile is part of. */
    public Piece pieceOfTile(int tile) {
        return wallTiles.runs.get(wallTiles.runAt(tile));
    }

    /** Of the pieces that are not tiles. */
    public PieceTree pieceTree() {
        return shapes.tree;
    }

    public Ground ground(int tile) {
        return tiles.length == 0 ? Ground.OPEN : tiles[tile];
    }

    public Ground groundAt(double x, double y) {
        return ground(tileAt(x, y));
    }

    /** Whether a point is inside a wall, or on its rim. */
    public boolean isWall(double x, double y) {
        return !isClear(x, y, x, y, 0);
    }

    /** Whether all of a segment keeps more than the margin from every wall. */
    public boolean isClear(double fromX, double fromY, double toX, double toY, double margin) {
        return (!hasWallTiles || wallTiles.isClear(fromX, fromY, toX, toY, margin))
                && (!hasShapes || shapes.isClear(fromX, fromY, toX, toY, margin));
    }

    /**
     * Adds the numbers of the pieces whose bounds come within the reach of a point, along both axes. Their order reaches the
     * physics, and depends on the terrain alone.
     */
    public void addPiecesNear(double x, double y, double reach, IntList found) {
        shapes.addPiecesNear(x, y, reach, found);
        wallTiles.addRunsNear(x, y, reach, shapes.pieces.size(), found);
    }

    /** The number of the piece that is nearest to a point, and of equals the lowest; or -1 if none is nearer than the reach. */
    int nearestPiece(double x, double y, double reach) {
        IntList near = new IntList();
        addPiecesNear(x, y, reach, near);
        near.sort(Integer::compare);
        int nearest = -1;
        double least = reach;
        for (int index = 0; index < near.size(); index++) {
            double distance = pieces.get(near.get(index)).distanceTo(x, y);
            if (distance < least) {
                least = distance;
                nearest = near.get(index);
            }
        }
        return nearest;
    }

    /** For a point in a wall: the place of the first such wall among the outlines, or -1 if it is a tile. */
    public int outlineAt(double x, double y) {
        return outlinesAt(x, y).nextSetBit(0);
    }

    /** The places of all the outlines that cover a point, or have it on their rim. */
    public BitSet outlinesAt(double x, double y) {
        IntList near = new IntList();
        shapes.addPiecesNear(x, y, 0, near);
        BitSet covering = new BitSet();
        near.retain(piece -> pieces.get(piece).covers(x, y)).forEach(piece -> covering.set(shapes.outlineOf(piece)));
        return covering;
    }

    /** Horizons that reach beyond a distance, unless there are no wall tiles or they are too small for that. */
    public synchronized @Nullable Horizons horizonsFor(double sight) {
        double reach = Math.floor(sight / tileSize) + 1;
        if (!hasWallTiles || reach > Horizons.MOST_REACH) {
            return null;
        }
        if (horizons == null || horizons.reach != reach) {
            horizons = new Horizons(this, (int) reach);
        }
        return horizons;
    }

    /** Where a disc of this radius can walk. It depends on nothing else, so keeping or dropping it changes no outcome. */
    public Lattice latticeFor(double radius) {
        return lattices.of(radius);
    }

    private boolean consistsOf(
            double someWidth,
            double someHeight,
            List<Outline> someOutlines,
            double someTileSize,
            List<Ground> someTiles) {
        return width == someWidth
                && height == someHeight
                && tileSize == someTileSize
                && outlines.equals(someOutlines)
                && Arrays.asList(tiles).equals(someTiles);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof TerrainGrid that
                        && consistsOf(
                                that.width, that.height, that.outlines, that.tileSize, Arrays.asList(that.tiles)));
    }

    @Override
    public int hashCode() {
        return outlines.hashCode();
    }
}
