package org.cellcolony.internal.space;

/**
 * The leaves around one patch, from which those near a part of it are picked at the price of one subtraction each. For that, the
 * four sides of a box are rounded and packed into a long. One per thread.
 */
final class LeavesAround {
    /** What {@link #pick} gives where a walk through the tree is the quicker way. */
    static final int TOO_MANY = -1;

    private static final int MOST_LEAVES = 64;

    /** So long a reach would list too many. */
    private static final double MOST_REACH_IN_GIRTHS = 0.5;

    private static final int LARGEST_SIDE = Short.MAX_VALUE;

    /** The top bit of each side. A subtraction borrows it where it is given the greater number. */
    private static final long GUARDS = 0x8000_8000_8000_8000L;

    private final LeafSearch search;
    private final long[] boxes = new long[MOST_LEAVES];
    private final int[] picked = new int[MOST_LEAVES];
    private TreeNode patch = new TreeNode();
    private double listedReach;
    private long listedGroups;
    private int count;
    private double left;
    private double top;
    private double stepsPerUnit;

    LeavesAround(DiscTree tree) {
        search = new LeafSearch(tree);
    }

    /** The boxes that follow are all within the bounds of this node, and the tree stays as it is meanwhile. */
    void focusOn(TreeNode newPatch) {
        patch = newPatch;
        listedReach = -1;
    }

    private void list(double reach, long groups) {
        listedReach = reach;
        listedGroups = groups;
        count = reach > MOST_REACH_IN_GIRTHS * patch.girth() ? Integer.MAX_VALUE : search.find(patch, reach, groups);
        left = patch.minX - reach;
        top = patch.minY - reach;
        stepsPerUnit = LARGEST_SIDE / (patch.girth() + 2 * reach);
        for (int index = 0; index < count && count <= MOST_LEAVES; index++) {
            TreeNode leaf = search.leaf(index);
            boxes[index] = pack(leaf.minX, leaf.minY, leaf.maxX, leaf.maxY);
        }
    }

    /** As {@link LeafSearch#find}, and perhaps a few more; or {@link #TOO_MANY}. */
    int pick(TreeNode box, double reach, long groups) {
        if (groups != listedGroups || reach > listedReach) {
            list(reach, groups);
        }
        if (count > MOST_LEAVES) {
            return TOO_MANY;
        }
        // Two boxes meet if the least of each side of one is at most the greatest of the other.
        long limits = pack(box.maxX + reach, box.maxY + reach, box.minX - reach, box.minY - reach) | GUARDS;
        int pickedCount = 0;
        for (int index = 0; index < count; index++) {
            picked[pickedCount] = index;
            pickedCount += 1 - Branchless.anyBit(~(limits - boxes[index]) & GUARDS);
        }
        return pickedCount;
    }

    TreeNode leaf(int index) {
        return search.leaf(picked[index]);
    }

    /** The last two are counted from the far end. */
    private long pack(double x, double y, double otherX, double otherY) {
        return step(x - left)
                | step(y - top) << 16
                | (LARGEST_SIDE - step(otherX - left)) << 32
                | (LARGEST_SIDE - step(otherY - top)) << 48;
    }

    private long step(double distance) {
        return Math.max(0, Math.min(LARGEST_SIDE, (int) (distance * stepsPerUnit)));
    }
}
