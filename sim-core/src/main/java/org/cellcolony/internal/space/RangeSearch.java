package org.cellcolony.internal.space;

import org.cellcolony.internal.space.DiscTree.Node;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;

/** Finds all the discs in a region. They come in no set order, in a list that the next search reuses. One per thread. */
public final class RangeSearch {
    private final DiscTree tree;
    private final IntList found = new IntList();

    public RangeSearch(DiscTree tree) {
        this.tree = tree;
    }

    /** The items of these groups whose centres are within the range of a point. */
    public IntList centresWithin(double x, double y, double range, long groups) {
        return search(x, y, x, y, range, 0, groups);
    }

    /** The items whose discs come within the margin of a rectangle, which may be a single point. */
    public IntList discsTouching(double minX, double minY, double maxX, double maxY, double margin) {
        return search(minX, minY, maxX, maxY, margin, 1, DiscTree.ALL_GROUPS);
    }

    private IntList search(
            double minX, double minY, double maxX, double maxY, double margin, double radiusWeight, long groups) {
        found.clear();
        int index = DiscTree.ROOT;
        while (index < tree.nodeCount) {
            Node node = tree.nodes[index];
            double gapX = DiscTree.gap(node.minX, node.maxX, minX, maxX);
            double gapY = DiscTree.gap(node.minY, node.maxY, minY, maxY);
            if ((node.groups & groups) == 0 || !isWithin(gapX, gapY, margin + radiusWeight * node.maxRadius)) {
                index = node.next;
                continue;
            }
            for (int entry = node.first; node.isLeaf && entry < node.end; entry++) {
                gapX = DiscTree.gap(tree.x[entry], tree.x[entry], minX, maxX);
                gapY = DiscTree.gap(tree.y[entry], tree.y[entry], minY, maxY);
                if ((tree.groups[entry] & groups) != 0
                        && isWithin(gapX, gapY, margin + radiusWeight * tree.radius[entry])) {
                    found.add(tree.item[entry]);
                }
            }
            index++;
        }
        return found;
    }

    private static boolean isWithin(double gapX, double gapY, double reach) {
        return Vector.lengthSquared(gapX, gapY) <= reach * reach;
    }
}
