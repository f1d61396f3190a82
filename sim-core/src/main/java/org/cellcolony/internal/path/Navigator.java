package org.cellcolony.internal.path;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.internal.terrain.Lattice;
import org.cellcolony.internal.terrain.Lattices;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.terrain.Traverse;
import org.cellcolony.internal.util.Vector;

/** Finds the next point to head for on the way to a goal. No answer depends on what it has cached. One per thread. */
public final class Navigator {
    /** How far along the way, in nodes, a short cut may lead. */
    private static final int LOOK_AHEAD_NODES = 128;

    private static final int CORNER_BISECTIONS = 3;

    /** A short cut may cost this much more than the path, whose cost is only that of its lattice. */
    private static final double COST_TOLERANCE = 1.02;

    private final TerrainGrid terrain;
    private final Traverse traverse;

    /** Those that its searches may hold. Other worlds share the terrain, and may crowd them out of its own list. */
    private final List<Lattice> lattices = new ArrayList<>();

    private Way way = new Way();

    // Of the walker being served.
    private double x;
    private double y;
    private double clearance;

    public Navigator(TerrainGrid terrain) {
        this.terrain = terrain;
        traverse = new Traverse(terrain);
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
        way.find(lattice, start, goal);
        if (straightCost > COST_TOLERANCE * way.cost() + 2 * lattice.mesh.spacing()) {
            cutShort(lattice, waypoint);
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
    private void cutShort(Lattice lattice, Vector waypoint) {
        double toStart = traverse.cost(x, y, lattice.x(way.node(0)), lattice.y(way.node(0)));
        int best = 0;
        // The steps double while they succeed, and then halve, so that few lines are tested.
        for (int step = 2, growth = 2; step > 0 && best < LOOK_AHEAD_NODES; ) {
            int tried = way.reach(best + step);
            if (tried == best) {
                break;
            }
            if (isShortCut(lattice, tried, toStart)) {
                best = tried;
                step = growth == 2 ? 2 * step : step / 2;
            } else {
                growth = 0;
                step = (tried - best) / 2;
            }
        }
        waypoint.set(lattice.x(way.node(best)), lattice.y(way.node(best)));
        if (way.reach(best + 1) > best && !terrain.hasSpecialGround) {
            roundTheCorner(lattice.x(way.node(best + 1)), lattice.y(way.node(best + 1)), waypoint);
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

    private boolean isShortCut(Lattice lattice, int index, double toStart) {
        double toX = lattice.x(way.node(index));
        double toY = lattice.y(way.node(index));
        return terrain.isClear(x, y, toX, toY, clearance)
                && (!terrain.hasSpecialGround
                        || traverse.cost(x, y, toX, toY) <= COST_TOLERANCE * (toStart + way.costTo(index)));
    }

    private Lattice latticeFor(double radius) {
        Lattice lattice = Lattices.find(lattices, radius);
        if (lattice == null) {
            if (Lattices.areTooMany(lattices)) {
                lattices.clear();
                way = new Way();
            }
            lattice = terrain.latticeFor(radius);
            lattices.add(lattice);
        }
        return lattice;
    }
}
