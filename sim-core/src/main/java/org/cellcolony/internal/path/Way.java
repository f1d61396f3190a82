package org.cellcolony.internal.path;

import static java.util.Objects.requireNonNull;

import org.cellcolony.internal.terrain.BlockWays;
import org.cellcolony.internal.terrain.Lattice;
import org.cellcolony.internal.terrain.LatticeBlock;
import org.cellcolony.internal.terrain.PortalWays;
import org.cellcolony.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/** The nodes of the cheapest way over a lattice, from its start. They are listed block by block, as far as they are asked for. One per thread. */
final class Way {
    private final GoalSearches searches = new GoalSearches();
    private final BlockWays withinBlock = new BlockWays();
    private final IntList startBlocks = new IntList();
    private final IntList nodes = new IntList();

    /** For each node, the cost of the link that leads to it. */
    private final IntList linkCosts = new IntList();

    private @Nullable Lattice lattice;
    private @Nullable GoalSearch search;
    private int goal;
    private long cost;

    // The last node listed is this portal of this block, unless it is the goal.
    private int block;
    private int exit;

    /** The two nodes must be joined. */
    void find(Lattice over, int start, int newGoal) {
        lattice = over;
        goal = newGoal;
        GoalSearch toGoal = searches.toward(over, goal, start);
        search = toGoal;
        cost = GoalSearch.UNKNOWN;
        over.listBlocksWith(start, startBlocks);
        for (int index = 0; index < startBlocks.size(); index++) {
            tryBlock(over, toGoal, startBlocks.get(index), start);
        }
        if (cost == GoalSearch.UNKNOWN) {
            throw new IllegalStateException("no way joins two nodes of one region");
        }
    }

    private void tryBlock(Lattice over, GoalSearch toGoal, int tried, int start) {
        LatticeBlock square = over.block(tried);
        int place = over.placeIn(tried, start);
        if (toGoal.isGoalIn(tried)) {
            int direct = withinBlock.find(square, place, over.placeIn(tried, goal));
            if (direct != BlockWays.NO_WAY && direct < cost) {
                begin(tried, GoalSearch.GOAL, direct, start);
                for (int at = place; over.nodeAt(tried, at) != goal; ) {
                    at = step(over, at, withinBlock.directionFrom(at));
                }
            }
        }
        int portal = toGoal.bestExit(tried, start, cost);
        if (portal != GoalSearch.GOAL) {
            begin(tried, portal, square.ways().cost(place, portal) + toGoal.costBeyond(tried, portal), start);
            addWayToPortal(over, place, portal);
        }
    }

    private void begin(int firstBlock, int firstExit, long wholeCost, int start) {
        block = firstBlock;
        exit = firstExit;
        cost = wholeCost;
        nodes.clear();
        linkCosts.clear();
        nodes.add(start);
        linkCosts.add(0);
    }

    /** In world units of open ground. */
    double cost() {
        return inWorldUnits(cost);
    }

    /** As {@link #cost}, up to a place in the list that {@link #reach} has given. */
    double costTo(int index) {
        long sum = 0;
        for (int link = 1; link <= index; link++) {
            sum += linkCosts.get(link);
        }
        return inWorldUnits(sum);
    }

    private double inWorldUnits(long latticeCost) {
        return (double) latticeCost * requireNonNull(lattice).mesh.spacing() / LatticeBlock.STRAIGHT_COST;
    }

    /** Lists the nodes up to a place in the list. Returns that place, or the goal's if the way ends before. */
    int reach(int index) {
        while (nodes.size() <= index && exit != GoalSearch.GOAL) {
            crossNextBlock(requireNonNull(lattice), requireNonNull(search));
        }
        return Math.min(index, nodes.size() - 1);
    }

    int node(int index) {
        return nodes.get(index);
    }

    private void crossNextBlock(Lattice over, GoalSearch toGoal) {
        int next = over.blockBeyond(block, exit);
        int entrance = over.block(block).portalIn(over.block(next), exit);
        block = next;
        exit = toGoal.exitOf(block, entrance);
        if (exit != GoalSearch.GOAL) {
            addWayToPortal(over, over.block(block).placeOf(entrance), exit);
        } else if (over.nodeAt(block, over.block(block).placeOf(entrance)) != goal) {
            // Only the ways to portals are known, so this one is listed from the goal and turned round.
            int first = nodes.size();
            nodes.add(goal);
            addWayToPortal(over, over.placeIn(block, goal), entrance);
            nodes.truncate(nodes.size() - 1);
            nodes.reverseFrom(first);
            linkCosts.reverseFrom(first);
        }
    }

    private void addWayToPortal(Lattice over, int from, int portal) {
        PortalWays ways = over.block(block).ways();
        for (int place = from, end = over.block(block).placeOf(portal); place != end; ) {
            place = step(over, place, ways.direction(place, portal));
        }
    }

    /** Lists the place that a link leads to, and returns it. */
    private int step(Lattice over, int place, int direction) {
        int next = LatticeBlock.neighbour(place, direction);
        nodes.add(over.nodeAt(block, next));
        linkCosts.add(over.block(block).linkCost(place, direction));
        return next;
    }
}
