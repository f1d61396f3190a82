package org.cellcolony.internal.terrain;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Where a disc of one radius can walk: a square {@link Mesh} of nodes, each linked to those of its eight neighbours that the
 * disc can reach in a straight line. It is made of {@link LatticeBlock blocks}, so an edit of the terrain redoes only a few. Immutable.
 *
 * <p>A <i>node</i> has its row in its high bits and its column in its low ones.
 */
public final class Lattice {
    public static final int NONE = -1;

    /** A disc counts as clear of a wall that it dents by less than the rest of its radius. */
    public static final double CLEARANCE = 0.985;

    /** The blocks of an earlier lattice, with null for each that an edit has touched. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
    record Remains(double radius, Mesh mesh, @Nullable LatticeBlock[] blocks) {
        Remains without(List<Box> changes) {
            @Nullable LatticeBlock[] left = blocks.clone();
            for (Box change : changes) {
                Box affected = change.grownBy(BlockMaker.reachOfWalls(mesh, radius));
                for (int block = 0; block < left.length; block++) {
                    left[block] = mesh.boundsOf(block).meets(affected) ? null : left[block];
                }
            }
            return new Remains(radius, mesh, left);
        }
    }

    public final double radius;
    public final Mesh mesh;
    private final TerrainGrid terrain;
    private final int columnBits;
    private final int blockColumns;
    private final LatticeBlock[] blocks;

    /** For each block, the node at its top left. */
    private final int[] corners;

    /** For each block, where its parts start in {@link #regions}. */
    private final int[] firstParts;

    /** Parts have the same number if a way joins them. */
    private final int[] regions;

    Lattice(TerrainGrid terrain, double radius, Optional<Remains> earlier) {
        this.terrain = terrain;
        this.radius = radius;
        mesh = Mesh.of(terrain, radius);
        blockColumns = mesh.blockColumns();
        columnBits = Integer.SIZE - Integer.numberOfLeadingZeros(blockColumns * LatticeBlock.SIDE);
        blocks = new LatticeBlock[mesh.blockCount()];
        corners = new int[blocks.length];
        firstParts = new int[blocks.length + 1];
        @Nullable
        LatticeBlock[] kept = earlier.filter(old -> old.mesh.equals(mesh))
                .map(Remains::blocks)
                .orElseGet(() -> new LatticeBlock[blocks.length]);
        BlockMaker maker = new BlockMaker(terrain, mesh, radius);
        for (int block = 0; block < blocks.length; block++) {
            LatticeBlock old = kept[block];
            blocks[block] = old != null ? old : maker.make(block);
            corners[block] = node(block % blockColumns * LatticeBlock.SIDE, block / blockColumns * LatticeBlock.SIDE);
            firstParts[block + 1] = firstParts[block] + blocks[block].partCount;
        }
        regions = IntStream.range(0, firstParts[blocks.length]).toArray();
        joinParts();
    }

    Remains remains() {
        return new Remains(radius, mesh, blocks);
    }

    /** Union-find, over the portals. */
    private void joinParts() {
        for (int block = 0; block < blocks.length; block++) {
            for (int portal = 0; portal < blocks[block].portalCount(); portal++) {
                int beyond = blockBeyond(block, portal);
                if (beyond > block) {
                    int root = rootOf(partOfPortal(block, portal));
                    regions[rootOf(partOfPortal(beyond, blocks[block].portalIn(blocks[beyond], portal)))] = root;
                }
            }
        }
        Arrays.setAll(regions, this::rootOf);
    }

    private int partOfPortal(int block, int portal) {
        return firstParts[block] + blocks[block].part(blocks[block].placeOf(portal));
    }

    private int rootOf(int part) {
        int root = part;
        for (; regions[root] != root; root = regions[root]) {
            regions[root] = regions[regions[root]];
        }
        return root;
    }

    // Nodes

    public int node(int column, int row) {
        return row << columnBits | column;
    }

    public int columnOf(int node) {
        return node & ((1 << columnBits) - 1);
    }

    public int rowOf(int node) {
        return node >> columnBits;
    }

    public double x(int node) {
        return mesh.x(columnOf(node));
    }

    public double y(int node) {
        return mesh.y(rowOf(node));
    }

    public boolean areJoined(int node, int other) {
        return node != NONE && other != NONE && regionOf(node) == regionOf(other);
    }

    private int regionOf(int node) {
        int block = blockOf(node);
        return regions[firstParts[block] + blocks[block].part(placeIn(block, node))];
    }

    // Blocks

    public int blockCount() {
        return blocks.length;
    }

    public LatticeBlock block(int block) {
        return blocks[block];
    }

    /** Of the blocks that have a node, the one that is furthest right and down. */
    private int blockOf(int node) {
        return rowOf(node) / LatticeBlock.SIDE * blockColumns + columnOf(node) / LatticeBlock.SIDE;
    }

    /** Lists the blocks that have a node: two if it is on an edge, and four at a corner. */
    public void listBlocksWith(int node, IntList found) {
        found.clear();
        int up = rowOf(node) % LatticeBlock.SIDE == 0 && rowOf(node) > 0 ? 1 : 0;
        int left = columnOf(node) % LatticeBlock.SIDE == 0 && columnOf(node) > 0 ? 1 : 0;
        for (int rows = 0; rows <= up; rows++) {
            for (int columns = 0; columns <= left; columns++) {
                found.add(blockOf(node) - rows * blockColumns - columns);
            }
        }
    }

    public int placeIn(int block, int node) {
        return LatticeBlock.place(columnOf(node - corners[block]), rowOf(node - corners[block]));
    }

    public int nodeAt(int block, int place) {
        return corners[block] + node(LatticeBlock.columnOf(place), LatticeBlock.rowOf(place));
    }

    /** The block on the other side of a portal, or {@link #NONE} at the lattice's top and left edges. */
    public int blockBeyond(int block, int portal) {
        return switch (blocks[block].edgeOf(portal)) {
            case 0 -> block < blockColumns ? NONE : block - blockColumns;
            case 1 -> block + 1;
            case 2 -> block + blockColumns;
            default -> columnOf(corners[block]) == 0 ? NONE : block - 1;
        };
    }

    // Points

    /**
     * The node by which a point joins the lattice: the nearest that the disc can walk to, or failing that the nearest
     * with no wall between. {@link #NONE} if the point is in a wall, or where the disc does not fit.
     */
    public int nodeNear(double x, double y) {
        double clearance = CLEARANCE * radius;
        int column = mesh.nearestColumn(x);
        int row = mesh.nearestRow(y);
        int node = openNodeAt(column, row);
        if (node != NONE && (isInTheOpen(node, x, y) || terrain.isClear(x, y, x(node), y(node), clearance))) {
            return node;
        }
        int reach = 2 + (int) (2 * radius / mesh.spacing());
        if (terrain.isClear(x, y, x, y, clearance)) {
            node = nearestWithin(1, column, row, x, y, clearance);
            node = node != NONE ? node : nearestWithin(reach, column, row, x, y, clearance);
            if (node != NONE) {
                return node;
            }
        } else if (terrain.isWall(x, y)) {
            return NONE;
        }
        node = nearestWithin(1, column, row, x, y, 0);
        return node != NONE ? node : nearestWithin(reach, column, row, x, y, 0);
    }

    /** A point beyond the mesh may be far from its nearest node. */
    private boolean isInTheOpen(int node, double x, double y) {
        int block = blockOf(node);
        return !blocks[block].isNearWall(placeIn(block, node))
                && Vector.lengthSquared(x(node) - x, y(node) - y) <= mesh.spacing() * mesh.spacing() / 2;
    }

    private int nearestWithin(int reach, int column, int row, double x, double y, double clearance) {
        int best = NONE;
        double bestDistance = Double.POSITIVE_INFINITY;
        for (int otherRow = row - reach; otherRow <= row + reach; otherRow++) {
            for (int otherColumn = column - reach; otherColumn <= column + reach; otherColumn++) {
                int node = openNodeAt(otherColumn, otherRow);
                double distance = node == NONE ? bestDistance : Vector.lengthSquared(x(node) - x, y(node) - y);
                if (distance < bestDistance && terrain.isClear(x, y, x(node), y(node), clearance)) {
                    best = node;
                    bestDistance = distance;
                }
            }
        }
        return best;
    }

    private int openNodeAt(int column, int row) {
        if (column < 0 || column >= mesh.columns() || row < 0 || row >= mesh.rows()) {
            return NONE;
        }
        int node = node(column, row);
        int block = blockOf(node);
        return blocks[block].part(placeIn(block, node)) == LatticeBlock.CLOSED ? NONE : node;
    }
}
