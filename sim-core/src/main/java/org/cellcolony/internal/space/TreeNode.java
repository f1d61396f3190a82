package org.cellcolony.internal.space;

import org.cellcolony.internal.util.Vector;

/** A node of a {@link DiscTree}. An object, because a visit reads all of one node; reused from build to build. */
public final class TreeNode {
    /** A leaf that has lost all its discs gets bounds that are far from everything, and add nothing to its parent's. */
    private static final double NOWHERE = 1e100;

    // The entries of the subtree run from first up to but not including end.
    public int first;
    public int end;

    // The bounds of the centres.
    public double minX;
    public double minY;
    public double maxX;
    public double maxY;

    /** The groups of all the subtree's discs. */
    public long groups;

    /** The first node after the subtree. */
    int next;

    /** The second child, or 0 for a leaf. */
    int second;

    boolean isLeaf;
    double maxRadius;
    long minRank;

    /** Of a leaf. */
    double girthWhenBuilt;

    TreeNode() {}

    void setBounds(double left, double top, double right, double bottom) {
        minX = left;
        minY = top;
        maxX = right;
        maxY = bottom;
    }

    void fitCentres(double[] x, double[] y) {
        if (first == end) {
            setBounds(NOWHERE, NOWHERE, -NOWHERE, -NOWHERE);
            return;
        }
        long left = Long.MAX_VALUE;
        long top = Long.MAX_VALUE;
        long right = 0;
        long bottom = 0;
        for (int entry = first; entry < end; entry++) {
            left = Branchless.min(left, Branchless.bits(x[entry]));
            top = Branchless.min(top, Branchless.bits(y[entry]));
            right = Branchless.max(right, Branchless.bits(x[entry]));
            bottom = Branchless.max(bottom, Branchless.bits(y[entry]));
        }
        minX = Double.longBitsToDouble(left);
        minY = Double.longBitsToDouble(top);
        maxX = Double.longBitsToDouble(right);
        maxY = Double.longBitsToDouble(bottom);
    }

    /** The width and the height, with the rims. */
    double girth() {
        return first == end ? 0 : maxX - minX + maxY - minY + 4 * maxRadius;
    }

    void fitChildren(TreeNode left, TreeNode right) {
        first = left.first;
        end = right.end;
        minX = Math.min(left.minX, right.minX);
        minY = Math.min(left.minY, right.minY);
        maxX = Math.max(left.maxX, right.maxX);
        maxY = Math.max(left.maxY, right.maxY);
        maxRadius = Math.max(left.maxRadius, right.maxRadius);
        groups = left.groups | right.groups;
        minRank = Math.min(left.minRank, right.minRank);
    }

    double distanceSquaredTo(double x, double y) {
        return Vector.lengthSquared(Branchless.gap(minX, maxX, x, x), Branchless.gap(minY, maxY, y, y));
    }

    double distanceSquaredTo(double left, double top, double right, double bottom) {
        return Vector.lengthSquared(Branchless.gap(minX, maxX, left, right), Branchless.gap(minY, maxY, top, bottom));
    }

    /** 1 if a box is within the reach along both axes, and else 0. */
    int isNear(double reach, double left, double top, double right, double bottom) {
        return Branchless.noneNegative(
                reach - (left - maxX), reach - (minX - right), reach - (top - maxY), reach - (minY - bottom));
    }
}
