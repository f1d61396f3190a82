package org.cellcolony.internal.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.TickWorkers;

/** Gives a tree its nodes. With several workers, one cuts the top, all cut the parts below it, and the pieces are joined. */
final class TreeShape {
    private static final int PARTS_PER_WORKER = 2;
    private static final int SMALLEST_PART = 512;

    private final DiscTree tree;
    private final Splitter top;
    private final List<Splitter> splitters = new ArrayList<>();
    private final IntList parts = new IntList();
    private final TickWorkers.Job splitParts = this::splitParts;
    private TreeNode[] joined = {};
    private int joinedParts;

    TreeShape(DiscTree tree) {
        this.tree = tree;
        top = new Splitter(tree);
    }

    void build(double width, double height, TickWorkers workers) {
        if (workers.size() == 1 || tree.size <= SMALLEST_PART) {
            top.splitWorld(width, height, 0);
            tree.nodes = top.nodes;
            tree.nodeCount = top.count;
            return;
        }
        top.splitWorld(width, height, Math.max(SMALLEST_PART, tree.size / (PARTS_PER_WORKER * workers.size())));
        findParts();
        workers.share(parts.size(), 1, splitParts);
        joinedParts = 0;
        tree.nodeCount = 0;
        join(DiscTree.ROOT);
        tree.nodes = joined;
    }

    private void findParts() {
        parts.clear();
        for (int index = 0; index < top.count; index++) {
            if (top.isLeftWhole(top.nodes[index])) {
                parts.add(index);
            }
        }
        while (splitters.size() < parts.size()) {
            splitters.add(new Splitter(tree));
        }
    }

    private void splitParts(int worker, int first, int end) {
        for (int part = first; part < end; part++) {
            splitters.get(part).splitPart(top.nodes[parts.get(part)]);
        }
    }

    private void join(int index) {
        TreeNode node = top.nodes[index];
        if (top.isLeftWhole(node)) {
            Splitter part = splitters.get(joinedParts++);
            int offset = tree.nodeCount;
            for (int each = 0; each < part.count; each++) {
                part.nodes[each].next += offset;
                append(part.nodes[each]);
            }
            return;
        }
        int second = top.nodes[index + 1].next;
        append(node);
        join(index + 1);
        join(second);
        node.next = tree.nodeCount;
    }

    private void append(TreeNode node) {
        if (tree.nodeCount == joined.length) {
            joined = Arrays.copyOf(joined, 2 * tree.nodeCount + 4);
        }
        joined[tree.nodeCount++] = node;
    }
}
