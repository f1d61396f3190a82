package org.cellcolony.internal.space;

import java.util.Arrays;
import org.cellcolony.internal.util.Vector;

/**
 * A k-d tree of discs whose nodes know their bounds, their groups and their lowest rank.
 *
 * <p>A tree, not a grid: its size follows the number of discs rather than the area, and it copes alike with piles,
 * empty space and mixed radii. It is only a cache. Searches give the same answer whatever shape it has, and they keep
 * their scratch to themselves, so any number may read it at once.
 *
 * <p>An <i>entry</i> is a place in the tree's own copy of the discs, which lie there leaf by leaf. Nodes are in
 * pre-order: a node's first child follows it, and its second child follows the first one's subtree.
 */
public final class DiscTree {
    public static final long ALL_GROUPS = -1L;

    static final int ROOT = 0;
    private static final int LEAF_CAPACITY = 16;

    private final Discs discs;
    private final double width;
    private final double height;

    int size;
    int[] item = new int[0];
    double[] x = new double[0];
    double[] y = new double[0];
    double[] radius = new double[0];
    long[] groups = new long[0];
    long[] rank = new long[0];

    int nodeCount;
    Node[] nodes = new Node[0];

    /** Nodes are objects because a visit reads all of one node. They are reused from build to build. */
    static final class Node {
        /** The entries of the subtree run from {@code first} up to but not including {@code end}. */
        int first;

        int end;
        /** The first node after the subtree. */
        int next;

        boolean isLeaf;
        /** The bounds of the centres. */
        double minX;

        double minY;
        double maxX;
        double maxY;
        double maxRadius;
        long groups;
        long minRank;

        double distanceSquaredTo(double x, double y) {
            return Vector.lengthSquared(gap(minX, maxX, x, x), gap(minY, maxY, y, y));
        }
    }

    public DiscTree(Discs discs, double width, double height) {
        this.discs = discs;
        this.width = width;
        this.height = height;
    }

    /** The distance between two intervals, or 0 if they meet. */
    static double gap(double minA, double maxA, double minB, double maxB) {
        // Branch-free, since which side is nearer is a coin toss to the processor. Doubling and halving are exact.
        double below = minA - maxB;
        double above = minB - maxA;
        return 0.5 * ((below + Math.abs(below)) + (above + Math.abs(above)));
    }

    public int size() {
        return size;
    }

    public int item(int entry) {
        return item[entry];
    }

    public double x(int entry) {
        return x[entry];
    }

    public double y(int entry) {
        return y[entry];
    }

    public double radius(int entry) {
        return radius[entry];
    }

    public long rank(int entry) {
        return rank[entry];
    }

    /** Tells the tree that the items were renumbered so that each has the number of its entry. */
    public void adoptEntryOrder() {
        for (int entry = 0; entry < size; entry++) {
            item[entry] = entry;
        }
    }

    /** Builds the tree anew. It starts from the last order, in which most discs are already on the right side. */
    public void rebuild() {
        resize(discs.count());
        readCentres();
        nodeCount = 0;
        if (size > 0) {
            split(0, size, 0, 0, width, height);
        }
        readDetails();
        summarize();
    }

    /** Keeps the shape of the tree, and catches up with discs that moved or changed. Their number must be the same. */
    public void refit() {
        readCentres();
        readDetails();
        summarize();
    }

    private void resize(int count) {
        if (count > item.length) {
            int capacity = count + count / 4;
            item = Arrays.copyOf(item, capacity);
            x = new double[capacity];
            y = new double[capacity];
            radius = new double[capacity];
            groups = new long[capacity];
            rank = new long[capacity];
        }
        if (count < size) {
            for (int entry = 0, kept = 0; entry < size; entry++) {
                if (item[entry] < count) {
                    item[kept++] = item[entry];
                }
            }
        }
        for (int added = size; added < count; added++) {
            item[added] = added;
        }
        size = count;
    }

    private void readCentres() {
        for (int entry = 0; entry < size; entry++) {
            x[entry] = discs.x(item[entry]);
            y[entry] = discs.y(item[entry]);
        }
    }

    private void readDetails() {
        for (int entry = 0; entry < size; entry++) {
            radius[entry] = discs.radius(item[entry]);
            groups[entry] = discs.groups(item[entry]);
            rank[entry] = discs.rank(item[entry]);
        }
    }

    private void split(int first, int end, double minX, double minY, double maxX, double maxY) {
        Node node = addNode(first, end);
        if (!node.isLeaf && !halve(first, end, minX, minY, maxX, maxY)) {
            // All on one side: skip the empty space in one go. If that fails too, they share a centre.
            fitCentres(node);
            if (!halve(first, end, node.minX, node.minY, node.maxX, node.maxY)) {
                int middle = (first + end) >>> 1;
                split(first, middle, node.minX, node.minY, node.maxX, node.maxY);
                split(middle, end, node.minX, node.minY, node.maxX, node.maxY);
            }
        }
        node.next = nodeCount;
    }

    /** Cuts a region across its longer side and builds both halves, unless one would be empty. */
    private boolean halve(int first, int end, double minX, double minY, double maxX, double maxY) {
        boolean isWide = maxX - minX >= maxY - minY;
        double cut = isWide ? (minX + maxX) / 2 : (minY + maxY) / 2;
        int middle = partition(isWide ? x : y, first, end, cut);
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
            swap(low++, high--);
        }
    }

    private void swap(int a, int b) {
        int itemA = item[a];
        double xA = x[a];
        double yA = y[a];
        item[a] = item[b];
        x[a] = x[b];
        y[a] = y[b];
        item[b] = itemA;
        x[b] = xA;
        y[b] = yA;
    }

    private Node addNode(int first, int end) {
        if (nodeCount == nodes.length) {
            nodes = Arrays.copyOf(nodes, nodeCount + nodeCount / 2 + 4);
            for (int index = nodeCount; index < nodes.length; index++) {
                nodes[index] = new Node();
            }
        }
        Node node = nodes[nodeCount++];
        node.first = first;
        node.end = end;
        node.isLeaf = end - first <= LEAF_CAPACITY;
        return node;
    }

    private void summarize() {
        for (int index = nodeCount - 1; index >= ROOT; index--) {
            Node node = nodes[index];
            if (node.isLeaf) {
                fitCentres(node);
                summarizeEntries(node);
            } else {
                summarizeChildren(node, nodes[index + 1], nodes[nodes[index + 1].next]);
            }
        }
    }

    private void fitCentres(Node node) {
        double minX = x[node.first];
        double minY = y[node.first];
        double maxX = minX;
        double maxY = minY;
        for (int entry = node.first + 1; entry < node.end; entry++) {
            minX = Math.min(minX, x[entry]);
            minY = Math.min(minY, y[entry]);
            maxX = Math.max(maxX, x[entry]);
            maxY = Math.max(maxY, y[entry]);
        }
        node.minX = minX;
        node.minY = minY;
        node.maxX = maxX;
        node.maxY = maxY;
    }

    private void summarizeEntries(Node leaf) {
        double maxRadius = 0;
        long allGroups = 0;
        long minRank = Long.MAX_VALUE;
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            maxRadius = radius[entry] > maxRadius ? radius[entry] : maxRadius;
            allGroups |= groups[entry];
            minRank = Math.min(minRank, rank[entry]);
        }
        leaf.maxRadius = maxRadius;
        leaf.groups = allGroups;
        leaf.minRank = minRank;
    }

    private static void summarizeChildren(Node node, Node left, Node right) {
        node.minX = Math.min(left.minX, right.minX);
        node.minY = Math.min(left.minY, right.minY);
        node.maxX = Math.max(left.maxX, right.maxX);
        node.maxY = Math.max(left.maxY, right.maxY);
        node.maxRadius = Math.max(left.maxRadius, right.maxRadius);
        node.groups = left.groups | right.groups;
        node.minRank = Math.min(left.minRank, right.minRank);
    }
}
