package org.cellcolony.internal.space;

import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Uninlined;
import org.cellcolony.internal.util.Vector;

/**
 * Gives the answers of a {@link NearestSearch} to many askers from one small box, in a fraction of the time.
 *
 * <p>The first answer, or a hint at it, is the <i>anchor</i>. Another disc can beat it somewhere in the box only if it does so at one of
 * the corners, and few discs do. They form a shortlist, which is all that later askers have to scan. One per thread.
 */
public final class SharedSearch {
    /** In a box of more groups, too few askers would share the leaves around, or a shortlist from a hint, to pay for them. */
    private static final int MOST_GROUPS_FOR_HINTS = 3;

    /** With more than this, most askers are the only one of their group, and simply search. */
    private static final int MOST_GROUPS_FOR_SHARING = 8;

    /** Nearer than this, the cheap test of a branch's distance prunes about as well as the exact one. */
    private static final double FAR_IN_BOXES = 2;

    /** Widens every bound, so that rounding can only let more discs onto the shortlist. */
    private static final double SLACK = 1e-9;

    private final DiscTree tree;
    private final NearestSearch search;
    private final LeavesAround around;
    private final IntList promising = new IntList();
    private final Shortlist shortlist;
    private final Uninlined pickLeaves = new Uninlined(this::pickLeaves);
    private final Uninlined gather = new Uninlined(this::gather);

    private TreeNode box = new TreeNode();
    private int groupsInBox;
    private boolean isPrepared;
    private boolean isOutOfRange;
    private long groups;
    private double range;
    private int anchor;
    private boolean isGathered;
    private boolean isTooLong;

    /** How many of the leaves around are within range of the box, or {@link LeavesAround#TOO_MANY}. */
    private int leavesInRange;

    private double anchorX;
    private double anchorY;

    // The squared distances from the anchor to the lines of the box's sides.
    private double toLeft;
    private double toRight;
    private double toTop;
    private double toBottom;

    private double slack;
    private double boxSize;

    /** No winner is further from the box than this. */
    private double reach;

    public SharedSearch(DiscTree tree) {
        this.tree = tree;
        search = new NearestSearch(tree);
        around = new LeavesAround(tree);
        shortlist = new Shortlist(tree);
    }

    /** The boxes that follow are all within the bounds of this node, and the tree stays as it is meanwhile. */
    public void focusOnPatch(TreeNode patch) {
        around.focusOn(patch);
    }

    /** The askers that follow are all within the bounds of this node. */
    public void focusOn(TreeNode askers) {
        box = askers;
        groupsInBox = Long.bitCount(box.groups);
        isPrepared = false;
    }

    /** Gets ready for such askers, unless it is. Returns false if it knows that {@link #find} has nothing for any of them. */
    public boolean prepareFor(double askedRange, long askedGroups) {
        if (!isPrepared || askedGroups != groups || askedRange > range) {
            isPrepared = true;
            groups = askedGroups;
            range = askedRange;
            pickLeaves.run();
        }
        return !isOutOfRange;
    }

    private void pickLeaves() {
        anchor = NearestSearch.NONE;
        isGathered = false;
        leavesInRange = groupsInBox > MOST_GROUPS_FOR_HINTS
                ? LeavesAround.TOO_MANY
                : around.pick(box, range * (1 + SLACK), groups);
        isOutOfRange = leavesInRange == 0;
    }

    /**
     * The nearest item of these groups within the range; or {@link NearestSearch#NONE}.
     *
     * @param hint an item of these groups that is likely to be among the nearest, or none; it changes no answer
     */
    public int find(double x, double y, double askedRange, long askedGroups, int hint) {
        if (!prepareFor(askedRange, askedGroups)) {
            return NearestSearch.NONE;
        }
        if (groupsInBox > MOST_GROUPS_FOR_SHARING) {
            return search.find(x, y, askedRange, groups, NearestSearch.ANY);
        }
        if (anchor == NearestSearch.NONE) {
            if (hint == NearestSearch.NONE || groupsInBox > MOST_GROUPS_FOR_HINTS) {
                return dropAnchor(x, y, askedRange);
            }
            anchor = hint;
        }
        if (!isGathered) {
            gather.run();
        }
        if (isTooLong) {
            return search.find(x, y, askedRange, groups, NearestSearch.ANY);
        }
        int known = hint == NearestSearch.NONE ? anchor : hint;
        double toKnown = Vector.lengthSquared(tree.discs.x(known) - x, tree.discs.y(known) - y);
        return shortlist.nearestWithin(x, y, Math.min(askedRange * askedRange, toKnown));
    }

    private int dropAnchor(double x, double y, double askedRange) {
        // Looking further by the way to the farthest corner means that if this asker finds nothing, none will.
        double further = Vector.length(Math.max(x - box.minX, box.maxX - x), Math.max(y - box.minY, box.maxY - y));
        anchor = search.find(x, y, (range + further) * (1 + SLACK), groups, NearestSearch.ANY);
        isOutOfRange = anchor == NearestSearch.NONE;
        return !isOutOfRange && search.distanceSquared() <= askedRange * askedRange ? anchor : NearestSearch.NONE;
    }

    private void gather() {
        measureAnchor();
        isGathered = true;
        isTooLong = false;
        shortlist.length = 0;
        if (leavesInRange == LeavesAround.TOO_MANY) {
            gatherFromTree();
        } else {
            gatherFromLeavesAround();
        }
    }

    private void gatherFromLeavesAround() {
        promising.clear(leavesInRange);
        for (int index = 0; index < leavesInRange; index++) {
            promising.addIfNegative(index, -couldWin(around.leaf(index)));
        }
        for (int index = 0; index < promising.size() && !isTooLong; index++) {
            gatherFrom(around.leaf(promising.get(index)));
        }
    }

    private void gatherFromTree() {
        for (int index = DiscTree.ROOT; index < tree.nodeCount && !isTooLong; ) {
            TreeNode node = tree.nodes[index];
            if (isRuledOut(node)) {
                index = node.next;
                continue;
            }
            if (node.isLeaf) {
                gatherFrom(node);
            }
            index++;
        }
    }

    private boolean isRuledOut(TreeNode node) {
        return (node.groups & groups) == 0
                || node.isNear(reach, box.minX, box.minY, box.maxX, box.maxY) == 0
                || ((node.isLeaf || reach > FAR_IN_BOXES * boxSize) && couldWin(node) == 0);
    }

    /** How much nearer than the anchor a disc is to a corner is a sum over the two axes, each best at one side. */
    private void gatherFrom(TreeNode leaf) {
        if (!shortlist.hasRoomFor(leaf)) {
            isTooLong = true;
            return;
        }
        double width = box.maxX - box.minX;
        double height = box.maxY - box.minY;
        double leanX = (anchorX - box.minX) + (anchorX - box.maxX);
        double leanY = (anchorY - box.minY) + (anchorY - box.maxY);
        int count = shortlist.length;
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            double dx = tree.x[entry] - anchorX;
            double dy = tree.y[entry] - anchorY;
            double excess = dx * (dx + leanX) - Math.abs(dx) * width + dy * (dy + leanY) - Math.abs(dy) * height;
            shortlist.put(count, entry, tree.x[entry], tree.y[entry]);
            count += Branchless.atMost(excess, slack) & Branchless.anyBit(tree.groups[entry] & groups);
        }
        shortlist.length = count;
    }

    private void measureAnchor() {
        anchorX = tree.discs.x(anchor);
        anchorY = tree.discs.y(anchor);
        toLeft = square(box.minX - anchorX);
        toRight = square(box.maxX - anchorX);
        toTop = square(box.minY - anchorY);
        toBottom = square(box.maxY - anchorY);
        slack = SLACK * (toLeft + toRight + toTop + toBottom);
        reach = Math.min(range, Math.sqrt(Math.max(toLeft, toRight) + Math.max(toTop, toBottom))) * (1 + SLACK);
        boxSize = box.maxX - box.minX + box.maxY - box.minY;
    }

    /** 1 if some point of the node is as near to one of the box's corners as the anchor, and else 0. */
    private int couldWin(TreeNode node) {
        double left = square(Branchless.gap(node.minX, node.maxX, box.minX, box.minX)) - toLeft;
        double right = square(Branchless.gap(node.minX, node.maxX, box.maxX, box.maxX)) - toRight;
        double top = square(Branchless.gap(node.minY, node.maxY, box.minY, box.minY)) - toTop;
        double bottom = square(Branchless.gap(node.minY, node.maxY, box.maxY, box.maxY)) - toBottom;
        // Twice the lesser of each pair.
        return Branchless.atMost(
                left + right - Math.abs(left - right) + top + bottom - Math.abs(top - bottom), 2 * slack);
    }

    private static double square(double value) {
        return value * value;
    }
}
