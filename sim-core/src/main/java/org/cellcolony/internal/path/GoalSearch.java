package org.cellcolony.internal.path;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import org.cellcolony.internal.terrain.BlockWays;
import org.cellcolony.internal.terrain.Lattice;
import org.cellcolony.internal.terrain.LatticeBlock;
import org.cellcolony.internal.terrain.PortalWays;
import org.cellcolony.internal.util.IntList;

/**
 * The cheapest ways to one goal, from portal to portal. It is A* from the goal toward whoever asks, and goes on from where it
 * stopped for the next. So one walker pays for its own way alone, and many share their work.
 *
 * <p>No answer depends on who asked before. Costs are whole numbers, every link raises the estimate of the whole way, so that all
 * of a portal's cheapest ways are known before it is settled, and a tie goes to the lowest portal.
 */
final class GoalSearch {
    /** In place of the next portal: the way leads to the goal within this block. */
    static final int GOAL = -1;

    static final long UNKNOWN = Long.MAX_VALUE / 4;

    /** A key of the heap has a slot in its low bits. */
    private static final int SLOT_BITS = 22;

    private static final int NO_SLOTS = -1;
    private static final int BYTES_PER_SLOT = 32;

    private Lattice lattice;
    private int goal = Lattice.NONE;
    private int aimColumn;
    private int aimRow;
    private final IntList goalBlocks = new IntList();
    private final MinHeap frontier = new MinHeap();
    private final LongUnaryOperator renewKey = this::renewKey;

    /** By block. One that the search has met has a slot for each of its portals. */
    private int[] firstSlots = {};

    private final IntList blocksMet = new IntList();
    private int slotCount;

    // By slot: the way that sets out from the portal through this block, and the portal that it leaves the block by.
    private long[] costsThrough = {};
    private byte[] exits = {};

    /** By slot: the cost from the portal through the block on its other side, once that is settled. */
    private long[] costsBeyond = {};

    private int[] blocks = {};

    GoalSearch(Lattice lattice) {
        this.lattice = lattice;
    }

    @SuppressWarnings("ReferenceEquality") // A navigator has one lattice for each radius.
    boolean leadsTo(Lattice over, int node) {
        return goal == node && lattice == over;
    }

    long bytes() {
        return (long) BYTES_PER_SLOT * blocks.length + (long) Integer.BYTES * firstSlots.length;
    }

    boolean isGoalIn(int block) {
        return goalBlocks.contains(block);
    }

    void restart(Lattice over, int newGoal, int start) {
        for (int index = 0; index < blocksMet.size(); index++) {
            firstSlots[blocksMet.get(index)] = NO_SLOTS;
        }
        if (firstSlots.length < over.blockCount()) {
            firstSlots = new int[over.blockCount()];
            Arrays.fill(firstSlots, NO_SLOTS);
        }
        blocksMet.clear();
        slotCount = 0;
        frontier.clear();
        lattice = over;
        goal = newGoal;
        aimAt(start);
        lattice.listBlocksWith(goal, goalBlocks);
        for (int index = 0; index < goalBlocks.size(); index++) {
            int block = goalBlocks.get(index);
            PortalWays ways = lattice.block(block).ways();
            int firstSlot = meet(block);
            for (int portal = 0; portal < lattice.block(block).portalCount(); portal++) {
                int cost = ways.cost(lattice.placeIn(block, goal), portal);
                if (cost != BlockWays.NO_WAY) {
                    offer(firstSlot + portal, cost, GOAL);
                }
            }
        }
    }

    /**
     * The portal by which the cheapest way leaves one of the start's blocks, or {@link #GOAL} if no such way costs less than a
     * limit. {@link #costBeyond} has the cost of the rest.
     */
    int bestExit(int block, int start, long limit) {
        PortalWays ways = lattice.block(block).ways();
        int place = lattice.placeIn(block, start);
        int firstSlot = meet(block);
        while (true) {
            int best = GOAL;
            long least = limit;
            long leastUnsettled = UNKNOWN;
            for (int portal = 0; portal < lattice.block(block).portalCount(); portal++) {
                int cost = ways.cost(place, portal);
                if (cost == BlockWays.NO_WAY) {
                    continue;
                }
                if (costsBeyond[firstSlot + portal] == UNKNOWN) {
                    leastUnsettled = Math.min(leastUnsettled, cost - estimate(block, portal));
                } else if (cost + costsBeyond[firstSlot + portal] < least) {
                    least = cost + costsBeyond[firstSlot + portal];
                    best = portal;
                }
            }
            // Whatever is not settled costs at least the heap's least key, less its own estimate.
            if (frontier.isEmpty() || leastKey() + leastUnsettled > least) {
                return best;
            }
            if (!aimAt(start)) {
                settleUntilReaching(block, least - leastUnsettled);
            }
        }
    }

    /** From a portal of a block that {@link #bestExit} or {@link #exitOf} gave. */
    long costBeyond(int block, int portal) {
        return costsBeyond[firstSlots[block] + portal];
    }

    /** Where the way that enters a block by a portal leaves it: another portal, or {@link #GOAL}. */
    int exitOf(int block, int portal) {
        return exits[firstSlots[block] + portal];
    }

    private long leastKey() {
        return frontier.min() >> SLOT_BITS;
    }

    /** Returns whether that is a new aim. */
    private boolean aimAt(int start) {
        if (aimColumn == lattice.columnOf(start) && aimRow == lattice.rowOf(start)) {
            return false;
        }

        aimColumn = lattice.columnOf(start);
        aimRow = lattice.rowOf(start);
        frontier.replaceAll(renewKey);
        return true;
    }

    /** A slot that is in the heap twice is then settled twice, which changes nothing. */
    private long renewKey(long key) {
        return keyOf(slotOf(key));
    }

    private long keyOf(int slot) {
        return (costsThrough[slot] + estimate(slot)) << SLOT_BITS | slot;
    }

    private void settleUntilReaching(int wantedBlock, long mostKey) {
        boolean isReached = false;
        while (!isReached && !frontier.isEmpty() && leastKey() <= mostKey) {
            long key = frontier.removeMin();
            int slot = slotOf(key);
            long cost = costsThrough[slot];
            // The way through the other side may be the cheaper one, and nobody would turn back at a portal.
            if (key == keyOf(slot) && cost <= costsBeyond[slot]) {
                isReached = settle(slot, cost) == wantedBlock;
            }
        }
    }

    /** Offers the way to the portals of the block on the slot's other side, and returns that block. */
    private int settle(int slot, long cost) {
        int from = blocks[slot];
        int block = lattice.blockBeyond(from, slot - firstSlots[from]);
        if (block == Lattice.NONE) {
            return block;
        }
        LatticeBlock square = lattice.block(block);
        PortalWays ways = square.ways();
        int exit = lattice.block(from).portalIn(square, slot - firstSlots[from]);
        int firstSlot = meet(block);
        costsBeyond[firstSlot + exit] = cost;
        for (int portal = 0; portal < square.portalCount(); portal++) {
            int across = ways.costBetween(exit, portal);
            // One more, since two portals may share a corner.
            long total = cost + across + 1;
            if (total <= costsThrough[firstSlot + portal]
                    && total <= costsBeyond[firstSlot + portal]
                    && across != BlockWays.NO_WAY) {
                offer(firstSlot + portal, total, exit);
            }
        }
        return block;
    }

    private void offer(int slot, long cost, int exit) {
        if (cost < costsThrough[slot]) {
            costsThrough[slot] = cost;
            exits[slot] = (byte) exit;
            frontier.add(keyOf(slot));
        } else if (exit < exits[slot]) {
            exits[slot] = (byte) exit;
        }
    }

    private static int slotOf(long key) {
        return (int) key & ((1 << SLOT_BITS) - 1);
    }

    private long estimate(int slot) {
        return estimate(blocks[slot], slot - firstSlots[blocks[slot]]);
    }

    /** A little less than the cost from a portal to the aim over open ground. */
    private long estimate(int block, int portal) {
        int node = lattice.nodeAt(block, lattice.block(block).placeOf(portal));
        int columns = Math.abs(lattice.columnOf(node) - aimColumn);
        int rows = Math.abs(lattice.rowOf(node) - aimRow);
        return (LatticeBlock.STRAIGHT_COST - 1L) * Math.max(columns, rows)
                + (long) (LatticeBlock.DIAGONAL_COST - LatticeBlock.STRAIGHT_COST) * Math.min(columns, rows);
    }

    /** Returns the block's first slot. */
    private int meet(int block) {
        if (firstSlots[block] == NO_SLOTS) {
            int end = slotCount + lattice.block(block).portalCount();
            if (end > blocks.length) {
                costsThrough = Arrays.copyOf(costsThrough, 2 * end);
                costsBeyond = Arrays.copyOf(costsBeyond, 2 * end);
                exits = Arrays.copyOf(exits, 2 * end);
                blocks = Arrays.copyOf(blocks, 2 * end);
            }
            Arrays.fill(costsThrough, slotCount, end, UNKNOWN);
            Arrays.fill(costsBeyond, slotCount, end, UNKNOWN);
            Arrays.fill(blocks, slotCount, end, block);
            blocksMet.add(block);
            firstSlots[block] = slotCount;
            slotCount = end;
        }
        return firstSlots[block];
    }
}
