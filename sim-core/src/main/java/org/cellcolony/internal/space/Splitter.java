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

    private void split(int first, int end, double minX, double minY, double maxX, double maxY) {
        TreeNode node = addNode(first, end);
        if (isLeftWhole(node)) {
            node.minX = minX;
            node.minY = minY;
            node.maxX = maxX;
            node.maxY = maxY;
        } else if (!node.isLeaf && !halve(first, end, minX, minY, maxX, maxY)) {
            // All on one side: skip the empty space in one go. If that fails too, they share a centre.
            node.fitCentres(tree.x, tree.y);
            if (!halve(first, end, node.minX, node.minY, node.maxX, node.maxY)) {
                int middle = (first + end) >>> 1;
                split(first, middle, node.minX, node.minY, node.maxX, node.maxY);
                split(middle, end, node.minX, node.minY, node.maxX, node.maxY);
            }
        }
        node.next = count;
    }

    /** Cuts a region across its longer side and builds both halves, unless one would be empty. */
    private boolean halve(int first, int end, double minX, double minY, double maxX, double maxY) {
        boolean isWide = maxX - minX >= maxY - minY;
        double cut = isWide ? (minX + maxX) / 2 : (minY + maxY) / 2;
        int middle = partition(isWide ? tree.x : tree.y, first, end, cut);
        if (middle == first || middle == end) {
            return false;
        }
        split(first, middle, minX, minY, isWide ? cut : maxX, isWide ? maxY : cut);
        split(middle, end, isWide ? cut : minX, isWide ? minY : cut, maxX, maxY);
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

    private TreeNode addNode(int first, int end) {
        if (count == nodes.length) {
            nodes = Arrays.copyOf(nodes, count + count / 2 + 4);
            for (int index = count; index < nodes.length; index++) {
                nodes[index] = new TreeNode();
            }
        }
        TreeNode node = nodes[count++];
        node.first = first;
        node.end = end;
        node.isLeaf = end - first <= LARGEST_LEAF;
        return node;
    }
}
