package org.cellcolony.internal.terrain;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;
import org.jspecify.annotations.Nullable;

/** Works out the blocks of one lattice from the walls and the ground. */
final class BlockMaker {
    private static final float[] OPEN_GROUND = {};

    /** In spacings, rounded up. No point of a link is farther from the nearer of its ends. */
    private static final double HALF_DIAGONAL = 0.71;

    private final TerrainGrid terrain;
    private final Mesh mesh;
    private final double clearance;

    /** As {@link #reachOfWalls} gives it. */
    private final double reach;

    private final Map<LatticeBlock.Layout, LatticeBlock> made = new HashMap<>();
    private final IntList near = new IntList();
    private final Vector ends = new Vector();
    private @Nullable LatticeBlock empty;

    // Of the block being made.
    private int firstColumn;
    private int firstRow;
    private BitSet open = new BitSet();
    private byte[] links = {};

    BlockMaker(TerrainGrid terrain, Mesh mesh, double radius) {
        this.terrain = terrain;
        this.mesh = mesh;
        clearance = Lattice.CLEARANCE * radius;
        reach = reachOfWalls(mesh, radius);
    }

    /** No wall or tile that is farther from a block has a bearing on it. */
    static double reachOfWalls(Mesh mesh, double radius) {
        return radius + mesh.spacing();
    }

    LatticeBlock make(int block) {
        firstColumn = block % mesh.blockColumns() * LatticeBlock.SIDE;
        firstRow = block / mesh.blockColumns() * LatticeBlock.SIDE;
        near.clear();
        terrain.addPiecesNear(
                x(LatticeBlock.PLACES / 2),
                y(LatticeBlock.PLACES / 2),
                LatticeBlock.SIDE * mesh.spacing() / 2 + reach,
                near);
        float[] groundCosts = groundCosts();
        boolean isEmpty = near.isEmpty() && groundCosts.length == 0 && isInside(0) && isInside(LatticeBlock.PLACES - 1);
        if (isEmpty && empty != null) {
            return empty;
        }
        findOpenPlaces();
        BitSet nearWalls = link();
        LatticeBlock shared =
                made.computeIfAbsent(new LatticeBlock.Layout(open, nearWalls, links, groundCosts), LatticeBlock::new);
        empty = isEmpty ? shared : empty;
        return shared;
    }

    private float[] groundCosts() {
        float[] costs = OPEN_GROUND;
        for (int place = 0; place < LatticeBlock.PLACES && terrain.hasSpecialGround; place++) {
            float cost = (float) terrain.groundAt(x(place) + mesh.spacing() / 2, y(place) + mesh.spacing() / 2)
                    .cost();
            if (cost != 1) {
                if (costs.length == 0) {
                    costs = new float[LatticeBlock.PLACES];
                    Arrays.fill(costs, 1);
                }
                costs[place] = cost;
            }
        }
        return costs;
    }

    private void findOpenPlaces() {
        open = new BitSet(LatticeBlock.PLACES);
        for (int place = 0; place < LatticeBlock.PLACES; place++) {
            open.set(place, isInside(place));
        }
        for (int index = 0; index < near.size() && !open.isEmpty(); index++) {
            Piece piece = terrain.pieces.get(near.get(index));
            forEachOpenPlaceNear(
                    piece,
                    clearance,
                    place -> open.set(place, !piece.isNear(x(place), y(place), x(place), y(place), clearance)));
        }
    }

    /** Returns the open places that may be near a wall. */
    private BitSet link() {
        links = new byte[LatticeBlock.PLACES];
        open.stream().forEach(this::linkToOpenNeighbours);
        BitSet nearWalls = new BitSet(LatticeBlock.PLACES);
        for (int index = 0; index < near.size() && !open.isEmpty(); index++) {
            Piece piece = terrain.pieces.get(near.get(index));
            forEachOpenPlaceNear(piece, clearance + HALF_DIAGONAL * mesh.spacing(), place -> {
                nearWalls.set(place);
                cutLinks(place, piece);
            });
        }
        return nearWalls;
    }

    private void linkToOpenNeighbours(int place) {
        for (int direction = 0; direction < LatticeBlock.DIRECTIONS; direction++) {
            int column = LatticeBlock.columnOf(place) + LatticeBlock.COLUMN_STEP[direction];
            int row = LatticeBlock.rowOf(place) + LatticeBlock.ROW_STEP[direction];
            if (Math.min(column, row) >= 0
                    && Math.max(column, row) <= LatticeBlock.SIDE
                    && open.get(LatticeBlock.place(column, row))) {
                links[place] |= (byte) (1 << direction);
            }
        }
    }

    private void cutLinks(int place, Piece piece) {
        for (int rest = links[place] & 0xFF; rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int other = LatticeBlock.neighbour(place, direction);
            // Always from the same end, so that two blocks agree on the links of their edge.
            int from = Math.min(place, other);
            int to = Math.max(place, other);
            if (piece.isNear(x(from), y(from), x(to), y(to), clearance)) {
                links[place] &= (byte) ~(1 << direction);
                links[other] &= (byte) ~(1 << (direction ^ (LatticeBlock.DIRECTIONS / 2)));
            }
        }
    }

    /** Visits those within a distance of a piece, and a few more. */
    private void forEachOpenPlaceNear(Piece piece, double distance, IntConsumer action) {
        for (int row = 0; row <= LatticeBlock.SIDE; row++) {
            double y = mesh.y(firstRow + row);
            if (y + reach < piece.minY || y - reach > piece.maxY || !piece.extentNear(y, distance, ends)) {
                continue;
            }
            double first = Math.ceil((ends.x - mesh.left()) / mesh.spacing()) - firstColumn;
            double last = Math.floor((ends.y - mesh.left()) / mesh.spacing()) - firstColumn;
            for (int column = (int) Math.max(0, first); column <= Math.min(LatticeBlock.SIDE, (int) last); column++) {
                if (open.get(LatticeBlock.place(column, row))) {
                    action.accept(LatticeBlock.place(column, row));
                }
            }
        }
    }

    /** Whether the mesh has this node, and the disc would be inside the world's border there. */
    private boolean isInside(int place) {
        return firstColumn + LatticeBlock.columnOf(place) < mesh.columns()
                && firstRow + LatticeBlock.rowOf(place) < mesh.rows()
                && x(place) >= clearance
                && y(place) >= clearance
                && terrain.width - x(place) >= clearance
                && terrain.height - y(place) >= clearance;
    }

    private double x(int place) {
        return mesh.x(firstColumn + LatticeBlock.columnOf(place));
    }

    private double y(int place) {
        return mesh.y(firstRow + LatticeBlock.rowOf(place));
    }
}
