package org.cellcolony.internal.space;

import org.cellcolony.internal.util.Vector;

/** The few entries of lowest rank among those offered, in the order of their ranks. */
public final class LowestRanks {
    final int[] entries;
    int count;

    private final DiscTree tree;
    private final long[] ranks;

    public LowestRanks(DiscTree tree, int capacity) {
        this.tree = tree;
        entries = new int[capacity];
        ranks = new long[capacity];
    }

    public int count() {
        return count;
    }

    public int entry(int index) {
        return entries[index];
    }

    /** Starts afresh, and finds the lowest among the discs that come within a distance of a point. */
    public void search(double x, double y, double distance) {
        search(x, y, x, y, distance, -1);
    }

    /** Offers an entry if {@link #search} would. */
    public void offerIfWithin(int entry, double x, double y, double distance) {
        if (isWithin(Vector.lengthSquared(tree.x[entry] - x, tree.y[entry] - y), distance + tree.radius[entry])) {
            offer(entry);
        }
    }

    public boolean isFull() {
        return count == entries.length;
    }

    public void clear() {
        count = 0;
    }

    void offer(int entry) {
        offer(entry, tree.rank(entry));
    }

    /** Takes any number in place of an entry, with the rank that it is to have. */
    public void offer(int entry, long rank) {
        if (!wants(rank)) {
            return;
        }
        int place = isFull() ? count - 1 : count++;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            entries[place] = entries[place - 1];
            ranks[place] = ranks[place - 1];
        }
        entries[place] = entry;
        ranks[place] = rank;
    }

    /** Starts afresh, and finds the lowest among the discs that come within a radius of a box, but for one entry. */
    void search(double minX, double minY, double maxX, double maxY, double radius, int excluded) {
        count = 0;
        visit(DiscTree.ROOT, minX, minY, maxX, maxY, radius, excluded);
    }

    private void visit(int index, double minX, double minY, double maxX, double maxY, double radius, int excluded) {
        TreeNode node = tree.nodes[index];
        if (!wants(node.minRank)
                || !isWithin(node.distanceSquaredTo(minX, minY, maxX, maxY), radius + node.maxRadius)) {
            return;
        }
        if (!node.isLeaf) {
            TreeNode left = tree.nodes[index + 1];
            boolean isLeftLowest = left.minRank == node.minRank;
            visit(isLeftLowest ? index + 1 : left.next, minX, minY, maxX, maxY, radius, excluded);
            visit(isLeftLowest ? left.next : index + 1, minX, minY, maxX, maxY, radius, excluded);
            return;
        }
        for (int entry = node.first; entry < node.end; entry++) {
            if (wants(tree.rank[entry]) && entry != excluded) {
                double gapX = Branchless.gap(tree.x[entry], tree.x[entry], minX, maxX);
                double gapY = Branchless.gap(tree.y[entry], tree.y[entry], minY, maxY);
                if (isWithin(Vector.lengthSquared(gapX, gapY), radius + tree.radius[entry])) {
                    offer(entry);
                }
            }
        }
    }

    private boolean wants(long rank) {
        return !isFull() || rank < ranks[count - 1];
    }

    private static boolean isWithin(double distanceSquared, double reach) {
        return distanceSquared <= reach * reach;
    }
}
