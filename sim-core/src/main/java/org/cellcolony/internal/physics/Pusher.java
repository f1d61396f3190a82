package org.cellcolony.internal.physics;

import java.util.Arrays;
import org.cellcolony.internal.space.Branchless;
import org.cellcolony.internal.space.ClosePairs;
import org.cellcolony.internal.space.ContactSearch;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.LowestRanks;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.StandingOrders;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Activity;

/** Pushes apart the cells that overlap, patch by patch, for {@link FastCollisions}. One per thread. */
final class Pusher implements ContactSearch.Handler {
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
    private final DiscTree tree;
    private final ClosePairs pairs;
    private final ContactSearch amongMany;
    private final LowestRanks byRank;
    private final Overlaps overlaps;
    private final Barriers barriers;
    private final Vector waypoint = new Vector();

    /** A bit for each member of the patch that may be pushed. */
    private final long[] pushed = new long[ClosePairs.MOST_MEMBERS / Long.SIZE];

    // The same, by their number of contacts, so that the processor guesses the branches of each list right.
    private final IntList withOne = new IntList();
    private final IntList withTwo = new IntList();
    private final IntList withMore = new IntList();

    private final IntList ends = new IntList();

    // The sums for the cell that is being pushed.
    private double pushX;
    private double pushY;
    private double totalShare;
    private double totalPush;

    Pusher(WorldState state, Collisions.Walks walks) {
        this.state = state;
        cells = state.cells;
        tree = cells.tree();
        pairs = new ClosePairs(tree);
        amongMany = new ContactSearch(tree, this);
        byRank = new LowestRanks(tree, ContactSearch.MAX_CONTACTS);
        overlaps = new Overlaps(state, walks);
        barriers = new Barriers(state);
    }

    void push(int firstPatch, int endPatch) {
        for (int patch = firstPatch; patch < endPatch; patch++) {
            if (pairs.find(tree.patch(patch), 0)) {
                pushPairs(tree.patch(patch));
            } else {
                amongMany.resolve(tree.firstLeafOf(patch), tree.firstLeafOf(patch + 1));
            }
        }
    }

    private void pushPairs(TreeNode patch) {
        listPushed(overlaps.measure(pairs), patch.end - patch.first);
        for (int index = 0; index < withOne.size(); index++) {
            int entry = patch.first + withOne.get(index);
            int end = pairs.firstEnd(withOne.get(index));
            begin();
            add(entry, end, pairs.entryAt(end ^ 1));
            finishWithOne(entry, end, pairs.entryAt(end ^ 1));
        }
        // A sum of two is the same in either order.
        for (int index = 0; index < withTwo.size(); index++) {
            int entry = patch.first + withTwo.get(index);
            int end = pairs.firstEnd(withTwo.get(index));
            int otherEnd = pairs.nextEnd(end);
            begin();
            add(entry, end, pairs.entryAt(end ^ 1));
            add(entry, otherEnd, pairs.entryAt(otherEnd ^ 1));
            finishWithSeveral(entry);
        }
        for (int index = 0; index < withMore.size(); index++) {
            pushWithMany(patch.first + withMore.get(index), withMore.get(index));
        }
    }

    private void listPushed(IntList overlapping, int ownCount) {
        Arrays.fill(pushed, 0);
        for (int index = 0; index < overlapping.size(); index++) {
            int one = pairs.memberAt(2 * overlapping.get(index));
            int other = pairs.memberAt(2 * overlapping.get(index) + 1);
            pushed[one >> 6] |= 1L << one;
            pushed[other >> 6] |= 1L << other;
        }
        withOne.clear(ownCount);
        withTwo.clear(ownCount);
        withMore.clear(ownCount);
        for (int first = 0; first < ownCount; first += Long.SIZE) {
            long own = -1L >>> Math.max(0, first + Long.SIZE - ownCount);
            for (long left = pushed[first >> 6] & own; left != 0; left &= left - 1) {
                int member = first + Long.numberOfTrailingZeros(left);
                int degree = pairs.degree(member);
                withOne.addIfNegative(member, degree - 2);
                withTwo.addIfNegative(member, (degree ^ 2) - 1);
                withMore.addIfNegative(member, 2 - degree);
            }
        }
    }

    private void pushWithMany(int entry, int member) {
        // Pairs with no depth add nothing, unless they crowd others out.
        int ifCrowded = ContactSearch.MAX_CONTACTS - pairs.degree(member);
        ends.clear(pairs.degree(member));
        for (int end = pairs.firstEnd(member); end != ClosePairs.NONE; end = pairs.nextEnd(end)) {
            ends.addIfNegative(end, ifCrowded | -Double.doubleToRawLongBits(overlaps.depth[end >> 1]));
        }
        if (ends.size() > 2) {
            sortByRank();
        }
        begin();
        for (int index = 0; index < ends.size(); index++) {
            add(entry, ends.get(index), pairs.entryAt(ends.get(index) ^ 1));
        }
        finishWithSeveral(entry);
    }

    /** Keeps the lowest. */
    private void sortByRank() {
        byRank.clear();
        for (int index = 0; index < ends.size(); index++) {
            byRank.offer(ends.get(index), tree.rank(pairs.entryAt(ends.get(index) ^ 1)));
        }
        ends.truncate(byRank.count());
        for (int index = 0; index < ends.size(); index++) {
            ends.set(index, byRank.entry(index));
        }
    }

    @Override
    public void resolve(int entry, int[] others, int count) {
        begin();
        for (int index = 0; index < count; index++) {
            overlaps.measure(0, entry, others[index]);
            add(entry, 0, others[index]);
        }
        if (count == 1) {
            finishWithOne(entry, 0, others[0]);
        } else {
            finishWithSeveral(entry);
        }
    }

    private void begin() {
        pushX = 0;
        pushY = 0;
        totalShare = 0;
        totalPush = 0;
    }

    /** Adds the push of one measured pair, of which the entry is at this end. A pair with no depth adds zeros. */
    private void add(int entry, int end, int other) {
        double depth = overlaps.depth[end >> 1];
        double share = shareOf(entry, other) * (1 - Branchless.atMost(depth, 0));
        pushX -= sideOf(end) * overlaps.normalX[end >> 1] * depth * share;
        pushY -= sideOf(end) * overlaps.normalY[end >> 1] * depth * share;
        totalShare += share;
        totalPush += depth * share;
    }

    /** What turns a pair's normal so that it points away from this end. */
    private static double sideOf(int end) {
        return 1 - 2 * (end & 1);
    }

    private void finishWithOne(int entry, int end, int other) {
        if (totalPush > 0 && walksSquarelyInto(entry, other)) {
            double aside = SIDESTEP * totalPush * state.dice.passingSide(tree.rank(entry), tree.rank(other));
            pushX -= aside * sideOf(end) * overlaps.normalY[end >> 1];
            pushY += aside * sideOf(end) * overlaps.normalX[end >> 1];
        }
        move(entry, 1);
    }

    private void finishWithSeveral(int entry) {
        long rank = tree.rank(entry);
        pushX += WOBBLE * totalPush * (Mix.unit(rank, 0) - 0.5);
        pushY += WOBBLE * totalPush * (Mix.unit(rank, 1) - 0.5);
        move(entry, totalShare > MAX_TOTAL_SHARE ? MAX_TOTAL_SHARE / totalShare : 1);
    }

    private void move(int entry, double damping) {
        if (totalPush > 0) {
            int cell = tree.item(entry);
            cells.routes.replanSoon(cell, cells.traits[cell], state.tick);
            barriers.moveCell(cells, cell, tree.x(entry) + pushX * damping, tree.y(entry) + pushY * damping);
        }
    }

    /** How much of an overlap is this entry's to undo. Mass goes with area, and others give way to a cell that holds. */
    private double shareOf(int entry, int other) {
        StandingOrders orders = cells.standingOrders;
        if (orders.mayHaveAny() && orders.isHolding(tree.item(entry)) != orders.isHolding(tree.item(other))) {
            return orders.isHolding(tree.item(entry)) ? 0 : 1;
        }
        double radius = tree.radius(entry);
        double otherRadius = tree.radius(other);
        return radius == otherRadius ? 0.5 : otherRadius * otherRadius / (radius * radius + otherRadius * otherRadius);
    }

    /** Whether the other's centre lies on the cell's way. A push along that line would never let it slide past. */
    private boolean walksSquarelyInto(int entry, int other) {
        int cell = tree.item(entry);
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
}
