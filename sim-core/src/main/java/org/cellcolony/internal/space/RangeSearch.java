package org.cellcolony.internal.space;

import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Uninlined;
import org.cellcolony.internal.util.Vector;

/** Finds all the discs in a region. They come in no set order, in a list that the next search reuses. One per thread. */
public final class RangeSearch {
    private final DiscTree tree;
    private final LeafSearch leaves;
    private final IntList found = new IntList();
    private final Uninlined sift = new Uninlined(this::sift);

    // The search under way.
    private double minX;
    private double minY;
    private double maxX;
    private double maxY;
    private double margin;
    private double radiusWeight;
    private long groups;

    public RangeSearch(DiscTree tree) {
        this.tree = tree;
        leaves = new LeafSearch(tree);
    }

    /** The items of these groups whose centres are within the range of a point. */
    public IntList centresWithin(double x, double y, double range, long groups) {
        return search(x, y, x, y, range, 0, groups);
    }

    /** The items whose discs come within the margin of a rectangle, which may be a single point. */
    public IntList discsTouching(double minX, double minY, double maxX, double maxY, double margin) {
        return search(minX, minY, maxX, maxY, margin, 1, DiscTree.ALL_GROUPS);
    }

    /** The items of these groups whose discs reach into the bounds of a node, which may be of another tree. */
    public IntList discsTouching(TreeNode box, long groups) {
        return search(box.minX, box.minY, box.maxX, box.maxY, 0, 1, groups);
    }

    private IntList search(
            double minX, double minY, double maxX, double maxY, double margin, double radiusWeight, long groups) {
        this.minX = minX;
        this.minY = minY;
        this.maxX = maxX;
        this.maxY = maxY;
        // Adding zero turns a negative zero, which the tests by sign would misread, into zero.
        this.margin = margin + 0.0;
        this.radiusWeight = radiusWeight;
        this.groups = groups;
        sift.run();
        return found;
    }

    private void sift() {
        found.clear();
        int leafCount = leaves.find(minX, minY, maxX, maxY, margin, radiusWeight, groups);
        for (int index = 0; index < leafCount; index++) {
            TreeNode leaf = leaves.leaf(index);
            found.reserve(leaf.end - leaf.first);
            for (int entry = leaf.first; entry < leaf.end; entry++) {
                double gapX = Branchless.gap(tree.x[entry], tree.x[entry], minX, maxX);
                double gapY = Branchless.gap(tree.y[entry], tree.y[entry], minY, maxY);
                double reach = margin + radiusWeight * tree.radius[entry];
                int isWithin = Branchless.atMost(Vector.lengthSquared(gapX, gapY), reach * reach);
                found.addIfNegative(tree.item[entry], -(isWithin & Branchless.anyBit(tree.groups[entry] & groups)));
            }
        }
    }
}
