package org.cellcolony.internal.terrain;

import java.util.Arrays;

/** Finds the cheapest ways to one place from the others of its {@link LatticeBlock}. One per thread. */
public final class BlockWays {
    /** The cost from a place with no way. */
    public static final int NO_WAY = Integer.MAX_VALUE;

    /** A power of two that holds every place. */
    private static final int QUEUE_LENGTH = 512;

    final int[] costs = new int[LatticeBlock.PLACES];

    /** By place, the direction of the way's first link. */
    final byte[] directions = new byte[LatticeBlock.PLACES];

    private final int[] queue = new int[QUEUE_LENGTH];
    private final boolean[] isQueued = new boolean[LatticeBlock.PLACES];

    /** Finds the way from one place, and may leave those that cost more unknown. Returns its cost. */
    public int find(LatticeBlock block, int from, int to) {
        if (block.part(from) != block.part(to)) {
            return NO_WAY;
        }
        spread(block, to, from);
        return costs[from];
    }

    void findAll(LatticeBlock block, int to) {
        spread(block, to, -1);
    }

    public int directionFrom(int place) {
        return directions[place];
    }

    /** A place whose cost falls is queued again. In so small a graph that is quicker than a heap. */
    private void spread(LatticeBlock block, int goal, int wanted) {
        Arrays.fill(costs, NO_WAY);
        costs[goal] = 0;
        queue[0] = goal;
        for (int head = 0, tail = 1; head < tail; head++) {
            int place = queue[head & (QUEUE_LENGTH - 1)];
            isQueued[place] = false;
            if (wanted >= 0 && costs[place] >= costs[wanted]) {
                continue;
            }
            for (int ways = block.links(place); ways != 0; ways &= ways - 1) {
                int direction = Integer.numberOfTrailingZeros(ways);
                int other = LatticeBlock.neighbour(place, direction);
                int cost = costs[place] + block.linkCost(place, direction);
                if (cost < costs[other]) {
                    costs[other] = cost;
                    directions[other] = (byte) (direction ^ (LatticeBlock.DIRECTIONS / 2));
                    queue[tail & (QUEUE_LENGTH - 1)] = other;
                    tail += isQueued[other] ? 0 : 1;
                    isQueued[other] = true;
                }
            }
        }
    }
}
