package org.cellcolony.internal.space;

import java.util.Arrays;

/** Cuts a stretch of a tree's entries into nodes, in pre-order. It keeps its nodes from build to build. */
final class Splitter {
    private static final int LARGEST_LEAF = DiscTree.LEAF_CAPACITY / 2;

    private final DiscTree tree;
    TreeNode[] nodes = {};
    int count;

    /** A stretch of up to this many entries is left whole, with its region as its bounds, for another to cut. */
    private int leftWhole;

    /** The stretches that are still to become nodes, the next one last. Their bounds are their regions. */
    private TreeNode[] waiting = {};

    private int waitingCount;

    Splitter(DiscTree tree) {
        this.tree = tree;
    }

    void splitWorld(double width, double height, int newLeftWhole) {
        count = 0;
        leftWhole = newLeftWhole;
        if (tree.size > 0) {
            split(0, tree.size, 0, 0, width, height);
        }
    }

    void splitPart(TreeNode part) {
        count = 0;
        split(part.first, part.end, part.minX, part.minY, part.maxX, part.maxY);
    }

    boolean isLeftWhole(TreeNode node) {
        return node.end - node.first <= leftWhole;
    }

    /** In a loop, since the JIT takes half a second over the recursion. */
    private void split(int first, int end, double minX, double minY, double maxX, double maxY) {
        waitingCount = 0;
        addWaiting(first, end).setBounds(minX, minY, maxX, maxY);
        while (waitingCount > 0) {
            TreeNode node = addNode(waiting[--waitingCount]);
            if (!node.isLeaf && !isLeftWhole(node)) {
                cut(node);
            }
        }
        for (int index = count - 1; index >= 0; index--) {
            TreeNode node = nodes[index];
            node.next = node.isLeaf || isLeftWhole(node) ? index + 1 : nodes[nodes[index + 1].next].next;
        }
    }

    private void cut(TreeNode node) {
        if (halve(node)) {
            return;
        }
        // All on one side: skip the empty space in one go. If that fails too, they share a centre.
        node.fitCentres(tree.x, tree.y);
        if (!halve(node)) {
            int middle = (node.first + node.end) >>> 1;
            addWaiting(middle, node.end).setBounds(node.minX, node.minY, node.maxX, node.maxY);
            addWaiting(node.first, middle).setBounds(node.minX, node.minY, node.maxX, node.maxY);
        }
    }

    /** Cuts a node's region across its longer side, unless one half would be empty. */
    private boolean halve(TreeNode node) {
        boolean isWide = node.maxX - node.minX >= node.maxY - node.minY;
        double cut = isWide ? (node.minX + node.maxX) / 2 : (node.minY + node.maxY) / 2;
        int middle = partition(isWide ? tree.x : tree.y, node.first, node.end, cut);
        if (middle == node.first || middle == node.end) {
            return false;
        }
        addWaiting(middle, node.end)
                .setBounds(isWide ? cut : node.minX, isWide ? node.minY : cut, node.maxX, node.maxY);
        addWaiting(node.first, middle)
                .setBounds(node.minX, node.minY, isWide ? cut : node.maxX, isWide ? node.maxY : cut);
        return true;
    }

    private int partition(double[] coordinate, int first, int end, double cut) {
        int low = first;
        int high = end - 1;
        while (true) {
            while (low <= high && coordinate[low] < cut) {
                low++;
            }
            while (low < high && coordinate[high] >= cut) {
                high--;
            }
            if (low >= high) {
                return low;
            }
            tree.swap(low++, high--);
        }
    }

    private TreeNode addWaiting(int first, int end) {
        waiting = withRoomAt(waiting, waitingCount);
        TreeNode stretch = waiting[waitingCount++];
        stretch.first = first;
        stretch.end = end;
        return stretch;
    }

    private TreeNode addNode(TreeNode stretch) {
        nodes = withRoomAt(nodes, count);
        TreeNode node = nodes[count++];
        node.first = stretch.first;
        node.end = stretch.end;
        node.isLeaf = node.end - node.first <= LARGEST_LEAF;
        node.setBounds(stretch.minX, stretch.minY, stretch.maxX, stretch.maxY);
        return node;
    }

    private static TreeNode[] withRoomAt(TreeNode[] some, int place) {
        if (place < some.length) {
            return some;
        }
        TreeNode[] more = Arrays.copyOf(some, place + place / 2 + 4);
        for (int index = place; index < more.length; index++) {
            more[index] = new TreeNode();
        }
        return more;
    }
}
