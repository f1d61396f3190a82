package org.cellcolony.internal.space;

/**
 * Finds the leaves near a box. It goes level by level, since a list of nodes can be sifted without the branch for each
 * that a walk in depth needs. One per thread.
 */
final class LeafSearch {
    /** Sifting more leaves than this takes longer than starting at the root. */
    private static final int MOST_STARTS = 64;

    private final DiscTree tree;
    private final int[] starts = new int[MOST_STARTS];
    private int startCount;
    private int[] queue = {};
    private int[] found = {};

    LeafSearch(DiscTree tree) {
        this.tree = tree;
    }

    TreeNode leaf(int index) {
        return tree.nodes[found[index]];
    }

    /** Returns how many leaves have one of the groups, and centres within reach of a box along both axes. */
    int find(TreeNode box, double reach, long groups) {
        return find(box.minX, box.minY, box.maxX, box.maxY, reach, 0, groups);
    }

    /** With a weight of 1 for the radius, it goes by the rims of the discs. */
    int find(double minX, double minY, double maxX, double maxY, double reach, double radiusWeight, long groups) {
        startAtRoot();
        return findFromStarts(minX, minY, maxX, maxY, reach, radiusWeight, groups);
    }

    /** Prepares for {@link #findAgain}. */
    void narrowTo(TreeNode box, double reach, long groups) {
        int count = find(box, reach, groups);
        if (count <= MOST_STARTS) {
            System.arraycopy(found, 0, starts, 0, count);
            startCount = count;
        }
    }

    /** As {@link #find}, for a part of what {@link #narrowTo} was given. */
    int findAgain(TreeNode box, double reach, long groups) {
        return findFromStarts(box.minX, box.minY, box.maxX, box.maxY, reach, 0, groups);
    }

    private void startAtRoot() {
        if (queue.length <= tree.nodeCount + MOST_STARTS) {
            queue = new int[2 * (tree.nodeCount + MOST_STARTS)];
            found = new int[queue.length];
        }
        starts[0] = DiscTree.ROOT;
        startCount = Math.min(1, tree.nodeCount);
    }

    private int findFromStarts(double minX, double minY, double maxX, double maxY, double reach, double radiusWeight, long groups) {
        TreeNode[] nodes = tree.nodes;
        int[] waiting = queue;
        int[] leaves = found;
        System.arraycopy(starts, 0, waiting, 0, startCount);
        int count = 0;
        for (int next = 0, end = startCount; next < end; next++) {
            int index = waiting[next];
            TreeNode node = nodes[index];
            int isWanted = node.isNear(reach + radiusWeight * node.maxRadius, minX, minY, maxX, maxY) & Branchless.anyBit(node.groups & groups);
            int isFork = -node.second >>> 31;
            waiting[end] = index + 1;
            waiting[end + 1] = node.second;
            end += 2 * (isWanted & isFork);
            leaves[count] = index;
            count += isWanted & ~isFork;
        }
        return count;
    }
}
