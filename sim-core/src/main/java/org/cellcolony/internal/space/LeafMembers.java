package org.cellcolony.internal.space;

import java.util.Arrays;
import org.cellcolony.internal.util.IntList;

/** Remembers the leaf of each item, so that a {@link DiscTree} can keep its shape while items come and go. */
final class LeafMembers {
    private static final int NEW = -1;

    private final DiscTree tree;

    /** By item: the leaf's place among the nodes. */
    private int[] leafOf = {};

    /** The items from here on are new, and so may a few be that took the number of one that is gone. */
    private int known;

    private final IntList renumbered = new IntList();

    /** By node: how many items a leaf has, and while they are dealt out, how many it still lacks. */
    private int[] counts = {};

    private boolean hasChanged;

    LeafMembers(DiscTree tree) {
        this.tree = tree;
    }

    /** Takes down where the items are now. */
    void note() {
        known = tree.size;
        hasChanged = false;
        renumbered.clear();
        reserve(known);
        if (counts.length < tree.nodeCount) {
            counts = new int[2 * tree.nodeCount];
        }
        for (int index = 0; index < tree.nodeCount; index++) {
            TreeNode node = tree.nodes[index];
            counts[index] = node.end - node.first;
            for (int entry = node.first; node.isLeaf && entry < node.end; entry++) {
                leafOf[tree.item[entry]] = index;
            }
        }
    }

    void remove(int removed, int last) {
        if (removed < known) {
            hasChanged = true;
            if (leafOf[removed] != NEW) {
                counts[leafOf[removed]]--;
            }
            leafOf[removed] = last < known ? leafOf[last] : NEW;
            known = Math.min(known, last);
            if (leafOf[removed] == NEW) {
                renumbered.add(removed);
            }
        }
    }

    /** Gives each leaf its entries. Returns false, and leaves the tree as it is, if it had better be built anew. */
    boolean deal() {
        int count = tree.discs.count();
        if (!hasChanged && count == known) {
            return true;
        }
        if (count == 0 || !placeNewItems(count)) {
            return false;
        }
        tree.reserve(count);
        tree.size = count;
        for (int index = 0, entry = 0; index < tree.nodeCount; index++) {
            TreeNode node = tree.nodes[index];
            if (node.isLeaf) {
                node.first = entry;
                entry += counts[index];
                node.end = entry;
            }
        }
        int[] items = tree.item;
        // So that a leaf has its items in rising order, which the processor reads ahead.
        for (int item = count - 1; item >= 0; item--) {
            items[tree.nodes[leafOf[item]].first + --counts[leafOf[item]]] = item;
        }
        for (int index = 0; index < tree.nodeCount; index++) {
            counts[index] = tree.nodes[index].end - tree.nodes[index].first;
        }
        known = count;
        hasChanged = false;
        renumbered.clear();
        return true;
    }

    private boolean placeNewItems(int count) {
        // Finding the leaves of many takes longer than building the tree.
        if (count - known + renumbered.size() > count / 8) {
            return false;
        }
        reserve(count);
        for (int index = 0; index < renumbered.size(); index++) {
            int item = renumbered.get(index);
            if (item < known && leafOf[item] == NEW && !place(item)) {
                return false;
            }
        }
        for (int item = known; item < count; item++) {
            if (!place(item)) {
                return false;
            }
        }
        return true;
    }

    /** Returns false if the leaf is then too full. */
    private boolean place(int item) {
        double x = tree.discs.x(item);
        double y = tree.discs.y(item);
        int index = DiscTree.ROOT;
        while (!tree.nodes[index].isLeaf) {
            int second = tree.nodes[index].second;
            index = tree.nodes[index + 1].distanceSquaredTo(x, y) <= tree.nodes[second].distanceSquaredTo(x, y)
                    ? index + 1
                    : second;
        }
        leafOf[item] = index;
        return ++counts[index] <= DiscTree.LEAF_CAPACITY;
    }

    private void reserve(int count) {
        if (leafOf.length < count) {
            leafOf = Arrays.copyOf(leafOf, count + count / 4);
        }
    }
}
