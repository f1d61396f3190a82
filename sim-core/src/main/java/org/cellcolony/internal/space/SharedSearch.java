package org.cellcolony.internal.space;

import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;

/**
 * Gives the answers of a {@link NearestSearch} to many askers from one small box, in a fraction of the time.
 *
 * <p>A disc that is near to the box is the <i>anchor</i>. Another can beat it somewhere in the box only if it does so at one of
 * the corners, and few discs do. They form a shortlist, which is all that the askers have to scan. One per thread.
 */
public final class SharedSearch {
    /** In a box of more groups, too few askers would share a shortlist to pay for it. */
    private static final int MOST_GROUPS = 3;

    /** Widens every bound, so that rounding can only let more discs onto the shortlist. */
    private static final double SLACK = 1e-9;

    private final DiscTree tree;
    private final NearestSearch search;
    private final LeafSearch leaves;
    private final Shortlist shortlist;
    private final IntList promising = new IntList();

    private TreeNode patch = new TreeNode();
    private TreeNode box = new TreeNode();

    // What the leaves were narrowed down for. A negative range stands for nothing.
    private long patchGroups;
    private double patchRange;

    // The same for the shortlist.
    private long groups;
    private double range;
    private boolean isTooLong;

    private double anchorX;
    private double anchorY;

    // The squared distances from the anchor to the lines of the box's sides.
    private double toLeft;
    private double toRight;
    private double toTop;
    private double toBottom;
    private double slack;

    public SharedSearch(DiscTree tree) {
        this.tree = tree;
        search = new NearestSearch(tree);
        leaves = new LeafSearch(tree);
        shortlist = new Shortlist(tree);
    }

    /** The boxes that follow are all within the bounds of this node, and the tree stays as it is meanwhile. */
    public void focusOnPatch(TreeNode boxes) {
        patch = boxes;
        patchRange = -1;
    }

    /** The askers that follow are all within the bounds of this node. */
    public void focusOn(TreeNode askers) {
        box = askers;
        range = -1;
    }

    /** The nearest item of these groups within the range; or {@link NearestSearch#NONE}. */
    public int find(double x, double y, double askedRange, long askedGroups) {
        if (askedGroups != groups || askedRange > range) {
            groups = askedGroups;
            range = askedRange;
            isTooLong = Long.bitCount(box.groups) > MOST_GROUPS || !gather();
        }
        return isTooLong ? search.find(x, y, askedRange, groups, NearestSearch.ANY) : shortlist.nearest(x, y, askedRange);
    }

    /** Returns false if the shortlist would be too long. */
    private boolean gather() {
        if (groups != patchGroups || range > patchRange) {
            patchGroups = groups;
            patchRange = range;
            leaves.narrowTo(patch, range * (1 + SLACK), groups);
        }
        shortlist.length = 0;
        int leafCount = leaves.findAgain(box, range * (1 + SLACK), groups);
        if (leafCount == 0) {
            return true;
        }
        chooseAnchor(nearestLeaf(leafCount));
        promising.clear();
        for (int index = 0; index < leafCount; index++) {
            promising.addIfNegative(index, -couldWin(leaves.leaf(index)));
        }
        for (int index = 0; index < promising.size(); index++) {
            TreeNode leaf = leaves.leaf(promising.get(index));
            if (!shortlist.hasRoomFor(leaf)) {
                return false;
            }
            gatherFrom(leaf);
        }
        return true;
    }

    private TreeNode nearestLeaf(int leafCount) {
        double x = (box.minX + box.maxX) / 2;
        double y = (box.minY + box.maxY) / 2;
        long nearest = Long.MAX_VALUE;
        for (int index = 0; index < leafCount; index++) {
            nearest = Branchless.min(nearest, keyOf(leaves.leaf(index).distanceSquaredTo(x, y), index));
        }
        return leaves.leaf((int) nearest);
    }

    /** Takes the leaf's disc of the groups that is about nearest to the middle of the box. */
    private void chooseAnchor(TreeNode leaf) {
        double x = (box.minX + box.maxX) / 2;
        double y = (box.minY + box.maxY) / 2;
        long nearest = Long.MAX_VALUE;
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            long ifOfOthers = Branchless.anyBit(tree.groups[entry] & groups) - 1L >>> 1;
            nearest = Branchless.min(nearest, keyOf(Vector.lengthSquared(tree.x[entry] - x, tree.y[entry] - y), entry) | ifOfOthers);
        }
        anchorX = tree.x[(int) nearest];
        anchorY = tree.y[(int) nearest];
        toLeft = square(box.minX - anchorX);
        toRight = square(box.maxX - anchorX);
        toTop = square(box.minY - anchorY);
        toBottom = square(box.maxY - anchorY);
        slack = SLACK * (toLeft + toRight + toTop + toBottom);
    }

    /** Sorts roughly by distance, and has the index in its low half. */
    private static long keyOf(double distanceSquared, int index) {
        return (Branchless.bits(distanceSquared) & (-1L << Integer.SIZE)) | index;
    }

    /** How much nearer than the anchor a disc is to a corner is a sum over the two axes, each best at one side. */
    private void gatherFrom(TreeNode leaf) {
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

    /** 1 if some point of the node is as near to one of the box's corners as the anchor, and else 0. */
    private int couldWin(TreeNode node) {
        double left = square(Branchless.gap(node.minX, node.maxX, box.minX, box.minX)) - toLeft;
        double right = square(Branchless.gap(node.minX, node.maxX, box.maxX, box.maxX)) - toRight;
        double top = square(Branchless.gap(node.minY, node.maxY, box.minY, box.minY)) - toTop;
        double bottom = square(Branchless.gap(node.minY, node.maxY, box.maxY, box.maxY)) - toBottom;
        // Twice the lesser of each pair.
        return Branchless.atMost(left + right - Math.abs(left - right) + top + bottom - Math.abs(top - bottom), 2 * slack);
    }

    private static double square(double value) {
        return value * value;
    }
}
