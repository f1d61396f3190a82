package org.cellcolony.internal.space;

import org.cellcolony.internal.util.Vector;

/**
 * Gives the answers of a {@link NearestSearch} to many askers from one small box, in a fraction of the time.
 *
 * <p>The first answer is the <i>anchor</i>. Another disc can beat it somewhere in the box only if it does so at one of
 * the corners, and few discs do. They form a shortlist, which is all that later askers have to scan. One per thread.
 */
public final class SharedSearch {
    private static final int LONGEST_SHORTLIST = 128;
    private static final int NOT_GATHERED = -1;
    private static final int TOO_LONG = -2;

    /** Widens every bound, so that rounding can only let more discs onto the shortlist. */
    private static final double SLACK = 1e-9;

    private final DiscTree tree;
    private final NearestSearch search;
    private final int[] shortlist = new int[LONGEST_SHORTLIST];

    private TreeNode box = new TreeNode();
    private boolean hasAnchor;
    private long groups;
    private double range;
    private int anchor;
    private int length;

    // The squared distances from the corners to the anchor.
    private double topLeft;
    private double topRight;
    private double bottomLeft;
    private double bottomRight;

    public SharedSearch(DiscTree tree) {
        this.tree = tree;
        search = new NearestSearch(tree);
    }

    /** The askers that follow are all within the bounds of this node, and the tree stays as it is meanwhile. */
    public void focusOn(TreeNode askers) {
        box = askers;
        hasAnchor = false;
    }

    /** The nearest item of these groups within the range; or {@link NearestSearch#NONE}. */
    public int find(double x, double y, double askedRange, long askedGroups) {
        if (!hasAnchor || askedGroups != groups || askedRange > range) {
            return dropAnchor(x, y, askedRange, askedGroups);
        }
        if (anchor == NearestSearch.NONE) {
            return NearestSearch.NONE;
        }
        if (length == NOT_GATHERED) {
            gather();
        }
        return length == TOO_LONG
                ? search.find(x, y, askedRange, groups, NearestSearch.ANY)
                : search.findAmong(x, y, askedRange, shortlist, length);
    }

    private int dropAnchor(double x, double y, double askedRange, long askedGroups) {
        hasAnchor = true;
        groups = askedGroups;
        range = askedRange;
        length = NOT_GATHERED;
        // Looking further by the way to the farthest corner means that if this asker finds nothing, none will.
        double further = Vector.length(Math.max(x - box.minX, box.maxX - x), Math.max(y - box.minY, box.maxY - y));
        anchor = search.find(x, y, (range + further) * (1 + SLACK), groups, NearestSearch.ANY);
        return anchor != NearestSearch.NONE && search.distanceSquared() <= range * range ? anchor : NearestSearch.NONE;
    }

    private void gather() {
        measureCorners(tree.discs.x(anchor), tree.discs.y(anchor));
        length = 0;
        int index = DiscTree.ROOT;
        while (index < tree.nodeCount) {
            TreeNode node = tree.nodes[index];
            if ((node.groups & groups) == 0 || couldWin(node) == 0) {
                index = node.next;
                continue;
            }
            if (node.isLeaf) {
                if (length + node.end - node.first > LONGEST_SHORTLIST) {
                    length = TOO_LONG;
                    return;
                }
                gatherFrom(node);
            }
            index++;
        }
    }

    private void gatherFrom(TreeNode leaf) {
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            shortlist[length] = entry;
            length += couldWin(tree.x[entry], tree.y[entry]) & Long.signum(tree.groups[entry] & groups);
        }
    }

    private void measureCorners(double x, double y) {
        double left = square(box.minX - x);
        double right = square(box.maxX - x);
        double top = square(box.minY - y);
        double bottom = square(box.maxY - y);
        double slack = SLACK * (left + right + top + bottom);
        topLeft = top + left + slack;
        topRight = top + right + slack;
        bottomLeft = bottom + left + slack;
        bottomRight = bottom + right + slack;
    }

    /** 1 if some point of the node is in range of the box, and as near to one of its corners as the anchor. */
    private int couldWin(TreeNode node) {
        return Branchless.atMost(node.distanceSquaredTo(box.minX, box.minY, box.maxX, box.maxY), range * range)
                & winsAtCorner(
                        square(Branchless.gap(node.minX, node.maxX, box.minX, box.minX)),
                        square(Branchless.gap(node.minX, node.maxX, box.maxX, box.maxX)),
                        square(Branchless.gap(node.minY, node.maxY, box.minY, box.minY)),
                        square(Branchless.gap(node.minY, node.maxY, box.maxY, box.maxY)));
    }

    private int couldWin(double x, double y) {
        return winsAtCorner(square(x - box.minX), square(x - box.maxX), square(y - box.minY), square(y - box.maxY));
    }

    /** Takes the squared distances to the lines of the box's four sides. */
    private int winsAtCorner(double left, double right, double top, double bottom) {
        return Branchless.atMost(top + left, topLeft)
                | Branchless.atMost(top + right, topRight)
                | Branchless.atMost(bottom + left, bottomLeft)
                | Branchless.atMost(bottom + right, bottomRight);
    }

    private static double square(double value) {
        return value * value;
    }
}
