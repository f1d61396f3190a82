package org.cellcolony.internal.space;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives the answers of a {@link NearestSearch} to the askers of one patch, where the discs are few: it lists all that any of
 * them could find. One per thread and set of groups.
 */
public final class PatchSearch {
    /** Widens the list, so that rounding leaves nothing out. */
    private static final double SLACK = 1 + 1e-9;

    private final LeafSearch leaves;
    private final Shortlist shortlist;
    private final NearestSearch search;
    private final long groups;
    private @Nullable TreeNode patch;

    /** The range that the list is good for; negative before it is made. */
    private double listedRange;

    private boolean isTooLong;

    public PatchSearch(DiscTree tree, long groups) {
        this.groups = groups;
        leaves = new LeafSearch(tree);
        shortlist = new Shortlist(tree);
        search = new NearestSearch(tree);
    }

    /** The askers that follow are all within this node's bounds, and the tree stays as it is. With null, neither holds. */
    public void focusOn(@Nullable TreeNode askers) {
        patch = askers;
        listedRange = -1;
        isTooLong = false;
    }

    /** The nearest item within the range that passes the filter; or {@link NearestSearch#NONE}. */
    public int find(double x, double y, double range, IntPredicate filter) {
        if (patch != null && !isTooLong && range > listedRange) {
            list(patch, range);
        }
        if (patch != null && !isTooLong) {
            int nearest = shortlist.nearest(x, y, range);
            if (nearest == NearestSearch.NONE || filter.test(nearest)) {
                return nearest;
            }
        }
        return search.find(x, y, range, groups, filter);
    }

    private void list(TreeNode box, double range) {
        listedRange = range;
        shortlist.length = 0;
        int leafCount = leaves.find(box, range * SLACK, groups);
        for (int index = 0; index < leafCount && !isTooLong; index++) {
            isTooLong = !shortlist.hasRoomFor(leaves.leaf(index));
            if (!isTooLong) {
                shortlist.addNear(leaves.leaf(index), box, range * SLACK, groups);
            }
        }
    }
}
