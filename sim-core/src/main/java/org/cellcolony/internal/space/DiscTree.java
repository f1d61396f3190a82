package org.cellcolony.internal.space;

import java.util.Arrays;
import org.cellcolony.internal.util.IntList;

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
    private static final int LEAF_CAPACITY = 24;

    final Discs discs;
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
    TreeNode[] nodes = new TreeNode[0];

    private final IntList leaves = new IntList();

    public DiscTree(Discs discs, double width, double height) {
        this.discs = discs;
        this.width = width;
        this.height = height;
    }

    public int leafCount() {
        return leaves.size();
    }

    /** A leaf holds a few discs that lie close together. */
    public TreeNode leaf(int index) {
        return nodes[leaves.get(index)];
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
        leaves.clear();
        nodeCount = 0;
        if (size > 0) {
            split(0, size, 0, 0, width, height);
        }
        fitAll();
        refitDetails();
    }

    /** Keeps the shape of the tree, and catches up with discs that have moved. Their number must be the same. */
    public void refitCentres() {
        readCentres();
        fitAll();
    }

    /** Keeps the shape of the tree, and catches up with discs whose groups or ranks have changed. */
    public void refitDetails() {
        readDetails();
        summarizeAll();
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
        TreeNode node = addNode(first, end);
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

    private TreeNode addNode(int first, int end) {
        if (nodeCount == nodes.length) {
            nodes = Arrays.copyOf(nodes, nodeCount + nodeCount / 2 + 4);
            for (int index = nodeCount; index < nodes.length; index++) {
                nodes[index] = new TreeNode();
            }
        }
        TreeNode node = nodes[nodeCount++];
        node.first = first;
        node.end = end;
        node.isLeaf = end - first <= LEAF_CAPACITY;
        if (node.isLeaf) {
            leaves.add(nodeCount - 1);
        }
        return node;
    }

    private void fitAll() {
        for (int index = nodeCount - 1; index >= ROOT; index--) {
            TreeNode node = nodes[index];
            if (node.isLeaf) {
                fitCentres(node);
            } else {
                fitChildren(node, nodes[index + 1], nodes[nodes[index + 1].next]);
            }
        }
    }

    private void fitCentres(TreeNode node) {
        long minX = Long.MAX_VALUE;
        long minY = Long.MAX_VALUE;
        long maxX = 0;
        long maxY = 0;
        for (int entry = node.first; entry < node.end; entry++) {
            minX = Branchless.min(minX, Branchless.bits(x[entry]));
            minY = Branchless.min(minY, Branchless.bits(y[entry]));
            maxX = Branchless.max(maxX, Branchless.bits(x[entry]));
            maxY = Branchless.max(maxY, Branchless.bits(y[entry]));
        }
        node.minX = Double.longBitsToDouble(minX);
        node.minY = Double.longBitsToDouble(minY);
        node.maxX = Double.longBitsToDouble(maxX);
        node.maxY = Double.longBitsToDouble(maxY);
    }

    private static void fitChildren(TreeNode node, TreeNode left, TreeNode right) {
        node.minX = Math.min(left.minX, right.minX);
        node.minY = Math.min(left.minY, right.minY);
        node.maxX = Math.max(left.maxX, right.maxX);
        node.maxY = Math.max(left.maxY, right.maxY);
    }

    private void summarizeAll() {
        for (int index = nodeCount - 1; index >= ROOT; index--) {
            TreeNode node = nodes[index];
            if (node.isLeaf) {
                summarizeEntries(node);
            } else {
                summarizeChildren(node, nodes[index + 1], nodes[nodes[index + 1].next]);
            }
        }
    }

    private void summarizeEntries(TreeNode leaf) {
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

    private static void summarizeChildren(TreeNode node, TreeNode left, TreeNode right) {
        node.maxRadius = Math.max(left.maxRadius, right.maxRadius);
        node.groups = left.groups | right.groups;
        node.minRank = Math.min(left.minRank, right.minRank);
    }
}
