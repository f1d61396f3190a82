package org.cellcolony.internal.space;

/**
 * Finds the leaves near a box. It goes level by level, since a list of nodes can be sifted without the branch for each
 * that a walk in depth needs. One per thread.
 */
final class LeafSearch {
    private final DiscTree tree;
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
        if (queue.length < tree.nodeCount + 2) {
            queue = new int[2 * tree.nodeCount + 2];
            found = new int[queue.length];
        }
        TreeNode[] nodes = tree.nodes;
        int[] waiting = queue;
        int[] leaves = found;
        waiting[0] = DiscTree.ROOT;
        int count = 0;
        for (int next = 0, end = Math.min(1, tree.nodeCount); next < end; next++) {
            int index = waiting[next];
            TreeNode node = nodes[index];
            int isWanted = node.isNear(reach + radiusWeight * node.maxRadius, minX, minY, maxX, maxY)
                    & Branchless.anyBit(node.groups & groups);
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
