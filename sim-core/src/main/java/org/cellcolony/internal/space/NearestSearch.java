package org.cellcolony.internal.space;

import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.cellcolony.internal.util.Uninlined;
import org.cellcolony.internal.util.Vector;
import org.jspecify.annotations.Nullable;

/** Finds the disc whose centre is nearest to a point; the lower rank wins a tie. One per thread. */
public final class NearestSearch {
    public static final int NONE = -1;
    public static final IntPredicate ANY = item -> true;

    private final DiscTree tree;
    private final @Nullable Predicate<TreeNode> isRuledOut;

    private final Uninlined visitAll = new Uninlined(this::visitAll);

    private double x;
    private double y;
    private long groups;
    private IntPredicate filter = ANY;
    private boolean mustCover;

    private int best;
    private double bestDistanceSquared;
    private long bestRank;

    public NearestSearch(DiscTree tree) {
        this(tree, null);
    }

    /** Takes a test that lets a search skip a node, because the filter would refuse all of its discs. */
    public NearestSearch(DiscTree tree, @Nullable Predicate<TreeNode> isRuledOut) {
        this.tree = tree;
        this.isRuledOut = isRuledOut;
    }

    /** The nearest item of these groups within the range that passes the filter; or {@link #NONE}. */
    public int find(double x, double y, double range, long groups, IntPredicate filter) {
        return search(x, y, range, groups, filter, false);
    }

    /** The nearest item of these groups whose disc covers the point and that passes the filter; or {@link #NONE}. */
    public int findCovering(double x, double y, long groups, IntPredicate filter) {
        return search(x, y, Double.MAX_VALUE, groups, filter, true);
    }

    /** The squared distance to the last item found. */
    double distanceSquared() {
        return bestDistanceSquared;
    }

    private int search(double x, double y, double range, long groups, IntPredicate filter, boolean mustCover) {
        this.x = x;
        this.y = y;
        this.groups = groups;
        this.filter = filter;
        this.mustCover = mustCover;
        best = NONE;
        bestDistanceSquared = range * range;
        bestRank = Long.MAX_VALUE;
        if (tree.size > 0) {
            visitAll.run();
        }
        return best;
    }

    private void visitAll() {
        visit(DiscTree.ROOT, tree.root().distanceSquaredTo(x, y));
    }

    private void visit(int index, double distanceSquared) {
        TreeNode node = tree.nodes[index];
        if ((node.groups & groups) == 0
                || !couldWin(distanceSquared, node.maxRadius, node.minRank)
                || (isRuledOut != null && isRuledOut.test(node))) {
            return;
        }
        if (node.isLeaf) {
            scan(node);
            return;
        }
        TreeNode left = tree.nodes[index + 1];
        TreeNode right = tree.nodes[left.next];
        double toLeft = left.distanceSquaredTo(x, y);
        double toRight = right.distanceSquaredTo(x, y);
        if (toLeft < toRight || (toLeft == toRight && left.minRank < right.minRank)) {
            visit(index + 1, toLeft);
            visit(left.next, toRight);
        } else {
            visit(left.next, toRight);
            visit(index + 1, toLeft);
        }
    }

    private void scan(TreeNode leaf) {
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            double distanceSquared = Vector.lengthSquared(tree.x[entry] - x, tree.y[entry] - y);
            int isCandidate =
                    Branchless.atMost(distanceSquared, bestDistanceSquared) & Long.signum(tree.groups[entry] & groups);
            if (isCandidate != 0
                    && couldWin(distanceSquared, tree.radius[entry], tree.rank[entry])
                    && filter.test(tree.item[entry])) {
                best = tree.item[entry];
                bestDistanceSquared = distanceSquared;
                bestRank = tree.rank[entry];
            }
        }
    }

    /** Pruning by rank too is what keeps a search among thousands of equal centres logarithmic. */
    private boolean couldWin(double distanceSquared, double radius, long rank) {
        return distanceSquared <= bestDistanceSquared
                && (distanceSquared < bestDistanceSquared || rank <= bestRank)
                && (!mustCover || distanceSquared <= radius * radius);
    }
}
