package org.cellcolony.internal.physics;

import org.cellcolony.internal.space.ContactSearch;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.StandingOrders;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Activity;

/** Walks and pushes cells for {@link FastCollisions}. One per thread. */
final class Mover implements ContactSearch.Handler {
    /** Overlaps below this share of the two radii are left alone, so that a crowd comes to a full stop. */
    private static final double SLOP = 1e-4;

    /** Centres closer than this share of the two radii count as equal: JBox2D finds no direction between them. */
    private static final double SAME_CENTRE = 1e-6;

    /** A cell whose shares of its overlaps sum to more than this has them scaled down, or a dense crowd would shake. */
    private static final double MAX_TOTAL_SHARE = 2;

    /** A squeezed cell slips by up to this share of its pushes. A straight row, as along the border, could not buckle otherwise. */
    private static final double WOBBLE = 0.01;

    /** Up to this angle, in radians, a cell is in line with a walk. From a wider one, the pushes soon turn the walker. */
    private static final double IN_LINE = 1e-6;

    /** A waypoint has to be this share farther than a cell to count as beyond it. */
    private static final double BEYOND = 1e-6;

    /** A walker that is in line with a cell is moved aside by this share of its push. */
    private static final double SIDESTEP = 0.5;

    private final WorldState state;
    private final Cells cells;
    private final Collisions.Walks walks;
    private final DiscTree tree;
    private final ContactSearch contacts;
    private final Barriers barriers;
    private final DiscContact contact = new DiscContact();
    private final Vector destination = new Vector();
    private final Vector waypoint = new Vector();
    private final IntList walkers = new IntList();
    private final Vector normal = new Vector();

    Mover(WorldState state, Collisions.Walks walks) {
        this.state = state;
        this.walks = walks;
        barriers = new Barriers(state);
        cells = state.cells;
        tree = cells.tree();
        contacts = new ContactSearch(tree, this);
    }

    /** Returns whether a cell that moves has a stride of more than this many of its radii. */
    boolean walk(int firstCell, int endCell, double farRadii) {
        boolean anyWentFar = false;
        walkers.clear();
        for (int cell = firstCell; cell < endCell; cell++) {
            walkers.addIfNegative(cell, ~cells.signIfDoing(cell, Activity.IDLE) | barriers.signIfSettling(cell));
        }
        for (int index = 0; index < walkers.size(); index++) {
            int cell = walkers.get(index);
            Traits traits = cells.traits[cell];
            anyWentFar |= traits.stride > farRadii * traits.radius;
            walks.destination(cell, destination);
            moveTo(cell, destination.x, destination.y);
        }
        return anyWentFar;
    }

    void push(int firstLeaf, int endLeaf) {
        contacts.resolve(firstLeaf, endLeaf);
    }

    @Override
    public void resolve(int entry, int[] others, int count) {
        int cell = tree.item(entry);
        double radius = tree.radius(entry);
        double pushX = 0;
        double pushY = 0;
        double totalShare = 0;
        double totalPush = 0;
        for (int index = 0; index < count; index++) {
            int other = others[index];
            double otherRadius = tree.radius(other);
            double depth = measure(entry, other);
            if (depth > SLOP * (radius + otherRadius) && !walks.squeezePast(cell, tree.item(other))) {
                double share = shareOf(entry, other);
                pushX -= normal.x * depth * share;
                pushY -= normal.y * depth * share;
                totalShare += share;
                totalPush += depth * share;
            }
        }
        if (count > 1) {
            pushX += WOBBLE * totalPush * (Mix.unit(tree.rank(entry), 0) - 0.5);
            pushY += WOBBLE * totalPush * (Mix.unit(tree.rank(entry), 1) - 0.5);
        } else if (totalPush > 0 && walksSquarelyInto(cell, entry, others[0])) {
            double aside = SIDESTEP * totalPush * state.dice.passingSide(tree.rank(entry), tree.rank(others[0]));
            pushX -= aside * normal.y;
            pushY += aside * normal.x;
        }
        if (totalPush > 0) {
            cells.routes.replanSoon(cell, cells.traits[cell], state.tick);
        }
        double damping = totalShare > MAX_TOTAL_SHARE ? MAX_TOTAL_SHARE / totalShare : 1;
        moveTo(cell, tree.x(entry) + pushX * damping, tree.y(entry) + pushY * damping);
    }

    /** How much of an overlap is this entry's to undo. Mass goes with area, and others give way to a cell that holds. */
    private double shareOf(int entry, int other) {
        StandingOrders orders = cells.standingOrders;
        if (orders.mayHaveAny() && orders.isHolding(tree.item(entry)) != orders.isHolding(tree.item(other))) {
            return orders.isHolding(tree.item(entry)) ? 0 : 1;
        }
        double radius = tree.radius(entry);
        double otherRadius = tree.radius(other);
        return otherRadius * otherRadius / (radius * radius + otherRadius * otherRadius);
    }

    /** Whether the other's centre lies on the cell's way. A push along that line would never let it slide past. */
    private boolean walksSquarelyInto(int cell, int entry, int other) {
        cells.waypoint(cell, waypoint);
        double wayX = waypoint.x - tree.x(entry);
        double wayY = waypoint.y - tree.y(entry);
        double dx = tree.x(other) - tree.x(entry);
        double dy = tree.y(other) - tree.y(entry);
        double ahead = dx * wayX + dy * wayY;
        return Math.abs(dx * wayY - dy * wayX) < IN_LINE * ahead
                && ahead > (1 + BEYOND) * Vector.lengthSquared(dx, dy)
                && cells.activity(cell) != Activity.IDLE
                && !cells.isAtGoal(cell);
    }

    /** Sets {@link #normal} to the direction of the other cell, and returns how deep the two overlap. */
    private double measure(int entry, int other) {
        double dx = tree.x(other) - tree.x(entry);
        double dy = tree.y(other) - tree.y(entry);
        double reach = tree.radius(entry) + tree.radius(other);
        if (Math.abs(dx) + Math.abs(dy) < SAME_CENTRE * reach) {
            // Both cells draw the same line, and take opposite ends of it.
            Mix.direction(state.dice.key(Dice.Purpose.PARTING, tree.rank(entry) ^ tree.rank(other)), normal);
            if (tree.rank(entry) > tree.rank(other)) {
                normal.set(-normal.x, -normal.y);
            }
            return reach;
        }
        if (!contact.touches(dx, dy, tree.radius(entry), tree.radius(other))) {
            return 0;
        }
        contact.normal(normal);
        return reach - (dx * normal.x + dy * normal.y);
    }

    private void moveTo(int cell, double x, double y) {
        barriers.moveCell(cells, cell, x, y);
    }
}
