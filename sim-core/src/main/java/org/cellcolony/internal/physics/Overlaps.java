package org.cellcolony.internal.physics;

import org.cellcolony.internal.space.Branchless;
import org.cellcolony.internal.space.ClosePairs;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.internal.util.Vector;

/** How pairs of cells overlap, as JBox2D finds it. A pair is measured once for both of its cells. One per thread. */
final class Overlaps {
    /** Overlaps below this share of the two radii are left alone, so that a crowd comes to a full stop. */
    private static final double SLOP = 1e-4;

    /** Centres closer than this share of the two radii count as equal: JBox2D finds no direction between them. */
    private static final double SAME_CENTRE = 1e-6;

    // By pair: the direction from its first cell to its second, and how far they are to be parted.
    double[] normalX = {};
    double[] normalY = {};
    double[] depth = {};

    private final Dice dice;
    private final DiscTree tree;
    private final Collisions.Walks walks;
    private final DiscContact contact = new DiscContact();
    private final Vector normal = new Vector();
    private final IntList suspects = new IntList();

    Overlaps(WorldState state, Collisions.Walks walks) {
        this.walks = walks;
        dice = state.dice;
        tree = state.cells.tree();
        // A caller without ClosePairs measures one pair at a time.
        reserve(1);
    }

    private void reserve(int pairs) {
        if (depth.length < pairs) {
            normalX = new double[2 * pairs];
            normalY = new double[2 * pairs];
            depth = new double[2 * pairs];
        }
    }

    /** Measures all pairs, and returns those that may have a depth. Cells that were parted before just touch, and have none. */
    IntList measure(ClosePairs pairs) {
        reserve(pairs.count());
        suspects.clear(pairs.count());
        for (int pair = 0; pair < pairs.count(); pair++) {
            int entry = pairs.entryAt(2 * pair);
            int other = pairs.entryAt(2 * pair + 1);
            double within = (tree.radius(entry) + tree.radius(other)) * (1 - SLOP / 2);
            double distanceSquared = Vector.lengthSquared(tree.x(other) - tree.x(entry), tree.y(other) - tree.y(entry));
            suspects.addIfNegative(pair, -Branchless.atMost(distanceSquared, within * within));
            depth[pair] = 0;
        }
        for (int index = 0; index < suspects.size(); index++) {
            int pair = suspects.get(index);
            measure(pair, pairs.entryAt(2 * pair), pairs.entryAt(2 * pair + 1));
        }
        return suspects;
    }

    /** Takes two entries of the cells' tree. Swapping them only turns the normal round. */
    void measure(int pair, int entry, int other) {
        double overlap = overlapOf(entry, other);
        boolean areParted = overlap > SLOP * (tree.radius(entry) + tree.radius(other))
                && !walks.squeezePast(tree.item(entry), tree.item(other));
        depth[pair] = areParted ? overlap : 0;
        normalX[pair] = normal.x;
        normalY[pair] = normal.y;
    }

    /** Sets {@link #normal} too. */
    private double overlapOf(int entry, int other) {
        double dx = tree.x(other) - tree.x(entry);
        double dy = tree.y(other) - tree.y(entry);
        double reach = tree.radius(entry) + tree.radius(other);
        if (Math.abs(dx) + Math.abs(dy) < SAME_CENTRE * reach) {
            // Both cells draw the same line, and take opposite ends of it.
            Mix.direction(dice.key(Dice.Purpose.PARTING, tree.rank(entry) ^ tree.rank(other)), normal);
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
}
