package org.cellcolony.internal.path;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.internal.terrain.Lattice;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.terrain.Traverse;
import org.cellcolony.internal.util.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Finds the next point to head for on the way to a goal. One per thread.
 *
 * <p>A short way is searched afresh with A*. A long one comes from a flow field, which all who walk to that goal
 * share. Which of the two is used depends on the way alone, never on what is cached.
 */
public final class Navigator {
    private static final int SHORT_SEARCH_STEPS = 1500;

    /** No goal that is more nodes away than this is tried with a short search. */
    private static final int SHORT_SEARCH_NODES = 48;

    private static final long FIELD_BYTES = 64 << 20;
    private static final int MOST_FIELDS = 256;

    /** How far along the path, in nodes, a short cut may lead. */
    private static final int LOOK_AHEAD_NODES = 32;

    private static final int CORNER_BISECTIONS = 3;

    /** A short cut may cost this much more than the path, whose cost is only that of its lattice. */
    private static final double COST_TOLERANCE = 1.02;

    private final TerrainGrid terrain;
    private final Traverse traverse;
    private final FlowField shortSearch;
    /** The most recently used comes last. */
    private final List<FlowField> fields = new ArrayList<>();

    private @Nullable Lattice lastLattice;
    private int largestLattice;

    // Of the walker being served.
    private double x;
    private double y;
    private double clearance;

    public Navigator(TerrainGrid terrain) {
        this.terrain = terrain;
        traverse = new Traverse(terrain);
        shortSearch = new FlowField(terrain);
    }

    public boolean canReach(double fromX, double fromY, double radius, double goalX, double goalY) {
        if (!terrain.hasWalls()) {
            return true;
        }
        Lattice lattice = latticeFor(radius);
        return lattice.areJoined(lattice.nodeNear(fromX, fromY), lattice.nodeNear(goalX, goalY))
                || terrain.isClear(fromX, fromY, goalX, goalY, Lattice.CLEARANCE * radius);
    }

    /**
     * Sets the waypoint, which is the goal itself if the way there is straight. Returns false if there is no way on.
     *
     * @param shortOf how far from the goal the walk may end, if no wall is between
     */
    public boolean findWaypoint(
            double fromX, double fromY, double radius, double goalX, double goalY, double shortOf, Vector waypoint) {
        x = fromX;
        y = fromY;
        clearance = Lattice.CLEARANCE * radius;
        waypoint.set(goalX, goalY);
        boolean isClear = isStraightWayClear(goalX, goalY, shortOf);
        double straightCost = isClear ? traverse.cost(x, y, goalX, goalY) : Double.POSITIVE_INFINITY;
        if (straightCost <= COST_TOLERANCE * Vector.length(goalX - x, goalY - y)) {
            return true;
        }
        Lattice lattice = latticeFor(radius);
        int start = lattice.nodeNear(x, y);
        int goal = lattice.nodeNear(goalX, goalY);
        if (!lattice.areJoined(start, goal) || (start == goal && isClear)) {
            return isClear;
        }
        FlowField field = fieldFor(lattice, start, goal);
        if (straightCost > COST_TOLERANCE * field.cost(start) + 2 * lattice.spacing) {
            cutShort(lattice, field, start, goal, waypoint);
        }
        return waypoint.x != x || waypoint.y != y;
    }

    private boolean isStraightWayClear(double goalX, double goalY, double shortOf) {
        double share = shortOf == 0 ? 1 : Math.max(0, 1 - shortOf / Vector.length(goalX - x, goalY - y));
        double endX = x + share * (goalX - x);
        double endY = y + share * (goalY - y);
        return terrain.isClear(x, y, endX, endY, clearance)
                && (share == 1 || terrain.isClear(endX, endY, goalX, goalY, 0));
    }

    /** Finds the farthest point of the path that can be walked to in a straight line, at no more cost. */
    private void cutShort(Lattice lattice, FlowField field, int start, int goal, Vector waypoint) {
        double toStart = traverse.cost(x, y, lattice.x(start), lattice.y(start));
        int best = start;
        // The steps double while they succeed, and then halve, so that few lines are tested.
        for (int taken = 0, step = 2, growth = 2; best != goal && step > 0 && taken < LOOK_AHEAD_NODES; ) {
            int node = best;
            for (int ahead = 0; ahead < step && node != goal; ahead++) {
                node = field.next(node);
            }
            if (isShortCut(lattice.x(node), lattice.y(node), toStart + field.cost(start) - field.cost(node))) {
                best = node;
                taken += step;
                step = growth == 2 ? 2 * step : step / 2;
            } else {
                growth = 0;
                step /= 2;
            }
        }
        waypoint.set(lattice.x(best), lattice.y(best));
        if (best != goal && !terrain.hasSpecialGround) {
            roundTheCorner(lattice.x(field.next(best)), lattice.y(field.next(best)), waypoint);
        }
    }

    /** Moves the waypoint along the next link, as far as it stays in the clear. That makes a coarse lattice hug corners. */
    private void roundTheCorner(double nextX, double nextY, Vector waypoint) {
        double dx = nextX - waypoint.x;
        double dy = nextY - waypoint.y;
        for (int bisection = 0;
                bisection < CORNER_BISECTIONS && Math.abs(dx) + Math.abs(dy) > 2 * clearance;
                bisection++) {
            dx /= 2;
            dy /= 2;
            if (terrain.isClear(x, y, waypoint.x + dx, waypoint.y + dy, clearance)) {
                waypoint.set(waypoint.x + dx, waypoint.y + dy);
            }
        }
    }

    private boolean isShortCut(double toX, double toY, double pathCost) {
        return terrain.isClear(x, y, toX, toY, clearance)
                && (!terrain.hasSpecialGround || traverse.cost(x, y, toX, toY) <= COST_TOLERANCE * pathCost);
    }

    private FlowField fieldFor(Lattice lattice, int start, int goal) {
        double apart = Vector.length(lattice.x(goal) - lattice.x(start), lattice.y(goal) - lattice.y(start));
        if (apart <= SHORT_SEARCH_NODES * lattice.spacing) {
            shortSearch.restart(lattice, goal, start);
            if (shortSearch.reach(start, SHORT_SEARCH_STEPS)) {
                return shortSearch;
            }
        }
        FlowField field = takeField(lattice, goal);
        fields.add(field);
        field.reach(start, Integer.MAX_VALUE);
        return field;
    }

    /** Takes the goal's field out of the cache, or starts one, in the memory of the oldest if the cache is full. */
    private FlowField takeField(Lattice lattice, int goal) {
        for (int index = fields.size() - 1; index >= 0; index--) {
            if (fields.get(index).leadsTo(lattice, goal)) {
                return fields.remove(index);
            }
        }
        largestLattice = Math.max(largestLattice, lattice.size());
        long room = Math.min(MOST_FIELDS, FIELD_BYTES / FlowField.BYTES_PER_NODE / largestLattice);
        FlowField field = fields.isEmpty() || fields.size() < room ? new FlowField(terrain) : fields.remove(0);
        field.restart(lattice, goal, Lattice.NONE);
        return field;
    }

    private Lattice latticeFor(double radius) {
        if (lastLattice == null || lastLattice.radius != radius) {
            lastLattice = terrain.latticeFor(radius);
        }
        return lastLattice;
    }
}
