package org.cellcolony.internal.terrain;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.cellcolony.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * A square of a {@link Lattice}, which shares the nodes on its edges with its neighbours. It does not know where it lies, so
 * squares that are alike are one object. Immutable, but for a cache.
 *
 * <p>A <i>place</i> is a node's number within the block, row by row. Ways pass from block to block at <i>portals</i>: a few
 * places on each open stretch of an edge. Both neighbours choose the same, since they see the same edge.
 */
public final class LatticeBlock {
    /** In links. */
    public static final int SIDE = 16;

    public static final int NODES_PER_SIDE = SIDE + 1;
    public static final int PLACES = NODES_PER_SIDE * NODES_PER_SIDE;
    public static final int DIRECTIONS = 8;

    /** Top, right, bottom and left. Edge {@code e ^ 2} is the opposite of {@code e}. */
    public static final int EDGES = 4;

    // The costs of links on open ground.
    public static final int STRAIGHT_COST = 100;
    public static final int DIAGONAL_COST = 141;

    /** The part of a place where the disc does not fit. */
    static final int CLOSED = -1;

    // Direction d ^ 4 is the opposite of d, and the odd ones are diagonal.
    static final int[] COLUMN_STEP = {1, 1, 0, -1, -1, -1, 0, 1};
    static final int[] ROW_STEP = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int[] PLACE_STEP = IntStream.range(0, DIRECTIONS)
            .map(way -> ROW_STEP[way] * NODES_PER_SIDE + COLUMN_STEP[way])
            .toArray();

    private static final int[] EDGE_START = {0, SIDE, SIDE * NODES_PER_SIDE, 0};

    /** The most nodes of an edge that share a portal. Fewer would give straighter ways, and slower searches. */
    private static final int NODES_PER_PORTAL = 6;

    /** What a block is made from, and all that tells two apart. */
    @SuppressWarnings("ArrayRecordComponent") // They are compared by their contents, and never changed.
    record Layout(BitSet open, BitSet nearWalls, byte[] links, float[] groundCosts) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Layout that
                    && open.equals(that.open)
                    && nearWalls.equals(that.nearWalls)
                    && Arrays.equals(links, that.links)
                    && Arrays.equals(groundCosts, that.groundCosts);
        }

        @Override
        public int hashCode() {
            return 31 * open.hashCode() + Arrays.hashCode(groundCosts);
        }
    }

    /** By place, a bit for each direction in which the disc can walk to the next place. */
    private final byte[] links;

    /** By place, of the square that has it at its top left. Empty if all is open ground. */
    private final float[] groundCosts;

    private final BitSet nearWalls;

    /** Places have the same number if a way within the block joins them. */
    private final short[] parts = new short[PLACES];

    final int partCount;

    /** Their places, edge by edge. */
    private final int[] portals;

    private final int[] firstPortals = new int[EDGES + 1];
    private final byte[] edges;

    /** Soft, since those of the largest map would take 300 MB. */
    private volatile SoftReference<PortalWays> ways = new SoftReference<>(null);

    LatticeBlock(Layout layout) {
        links = layout.links;
        groundCosts = layout.groundCosts;
        nearWalls = layout.nearWalls;
        partCount = numberParts(layout.open);
        IntList chosen = new IntList();
        for (int edge = 0; edge < EDGES; edge++) {
            choosePortals(edge, chosen);
            firstPortals[edge + 1] = chosen.size();
        }
        portals = chosen.stream().toArray();
        edges = new byte[portals.length];
        for (int edge = 0; edge < EDGES; edge++) {
            Arrays.fill(edges, firstPortals[edge], firstPortals[edge + 1], (byte) edge);
        }
    }

    private int numberParts(BitSet open) {
        Arrays.fill(parts, (short) CLOSED);
        IntList reached = new IntList();
        short count = 0;
        for (int seed = open.nextSetBit(0); seed >= 0; seed = open.nextSetBit(seed + 1)) {
            if (parts[seed] != CLOSED) {
                continue;
            }
            parts[seed] = count++;
            reached.clear();
            reached.add(seed);
            for (int index = 0; index < reached.size(); index++) {
                for (int ways = links(reached.get(index)); ways != 0; ways &= ways - 1) {
                    int other = neighbour(reached.get(index), Integer.numberOfTrailingZeros(ways));
                    if (parts[other] == CLOSED) {
                        parts[other] = parts[seed];
                        reached.add(other);
                    }
                }
            }
        }
        return count;
    }

    /** A stretch ends where the edge is cut or its ground changes. */
    private void choosePortals(int edge, IntList chosen) {
        int along = edge % 2 == 0 ? 0 : 2;
        for (int last = 0, first = 0; last < NODES_PER_SIDE; last++) {
            int place = EDGE_START[edge] + last * PLACE_STEP[along];
            if ((links(place) >> along & 1) != 0 && groundCost(place) == groundCost(neighbour(place, along))) {
                continue;
            }
            int length = last + 1 - first;
            int count = parts[place] == CLOSED ? 0 : (length - 1) / NODES_PER_PORTAL + 1;
            for (int portal = 0; portal < count; portal++) {
                chosen.add(EDGE_START[edge] + (first + (2 * portal + 1) * length / (2 * count)) * PLACE_STEP[along]);
            }
            first = last + 1;
        }
    }

    public static int place(int column, int row) {
        return row * NODES_PER_SIDE + column;
    }

    public static int columnOf(int place) {
        return place % NODES_PER_SIDE;
    }

    public static int rowOf(int place) {
        return place / NODES_PER_SIDE;
    }

    public static int neighbour(int place, int direction) {
        return place + PLACE_STEP[direction];
    }

    int links(int place) {
        return links[place] & 0xFF;
    }

    int part(int place) {
        return parts[place];
    }

    /** If not, the disc can walk to the place from any point that is nearer to it than to another. */
    boolean isNearWall(int place) {
        return nearWalls.get(place);
    }

    /** The same both ways. */
    public int linkCost(int place, int direction) {
        int cost = (direction & 1) == 0 ? STRAIGHT_COST : DIAGONAL_COST;
        if (groundCosts.length == 0) {
            return cost;
        }
        return (int) ((float) cost * groundCosts[place + place(COLUMN_STEP[direction] >> 1, ROW_STEP[direction] >> 1)]);
    }

    private float groundCost(int place) {
        return groundCosts.length == 0 ? 1 : groundCosts[place];
    }

    public int portalCount() {
        return portals.length;
    }

    public int placeOf(int portal) {
        return portals[portal];
    }

    public int edgeOf(int portal) {
        return edges[portal];
    }

    /** The number that a portal has in the neighbour beyond its edge. */
    public int portalIn(LatticeBlock neighbour, int portal) {
        return neighbour.firstPortals[edges[portal] ^ 2] + portal - firstPortals[edges[portal]];
    }

    /** Worked out on first use. Threads that ask at once get equal ones. */
    public PortalWays ways() {
        PortalWays known = ways.get();
        if (known == null) {
            known = new PortalWays(this);
            ways = new SoftReference<>(known);
        }
        return known;
    }
}
