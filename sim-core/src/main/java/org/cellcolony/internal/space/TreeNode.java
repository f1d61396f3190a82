package org.cellcolony.internal.space;

import org.cellcolony.internal.util.Vector;

/** A node of a {@link DiscTree}. An object, because a visit reads all of one node; reused from build to build. */
public final class TreeNode {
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

    boolean isLeaf;
    double maxRadius;
    long minRank;

    TreeNode() {}

    double distanceSquaredTo(double x, double y) {
        return Vector.lengthSquared(Branchless.gap(minX, maxX, x, x), Branchless.gap(minY, maxY, y, y));
    }

    double distanceSquaredTo(double left, double top, double right, double bottom) {
        return Vector.lengthSquared(Branchless.gap(minX, maxX, left, right), Branchless.gap(minY, maxY, top, bottom));
    }

    /** A quick test that may only err toward false: whether a box is further off than the reach, along either axis. */
    boolean isBeyond(double reach, double left, double top, double right, double bottom) {
        return Branchless.anyNegative(
                reach - (left - maxX), reach - (minX - right), reach - (top - maxY), reach - (minY - bottom));
    }
}
