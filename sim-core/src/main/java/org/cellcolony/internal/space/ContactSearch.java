package org.cellcolony.internal.space;

import org.cellcolony.internal.space.DiscTree.Node;

/**
 * The broad phase: hands each disc the others that it touches. Where there are more than {@link #MAX_CONTACTS}, it
 * gets those of lowest rank, so a pile costs time by the disc and not by the pair. One per thread.
 */
public final class ContactSearch {
    /** Twice what a disc has in the densest packing of its own size. */
    public static final int MAX_CONTACTS = 12;

    /** With more candidates than this around a leaf, a search by rank for each of its discs is the quicker way. */
    private static final int MAX_SHARED_CANDIDATES = 256;

    /** The narrow phase. It is given entries of the tree. */
    public interface Handler {
        /** Decides on two discs whose bounding squares meet. */
        boolean touches(int entry, int other);

        /** Receives a disc's contacts, if it has any, in the order of their ranks. */
        void resolve(int entry, int[] contacts, int count);
    }

    private final DiscTree tree;
    private final Handler handler;
    private final int[] candidates = new int[MAX_SHARED_CANDIDATES];
    private final int[] contacts = new int[MAX_CONTACTS];
    private int candidateCount;
    private int contactCount;

    public ContactSearch(DiscTree tree, Handler handler) {
        this.tree = tree;
        this.handler = handler;
    }

    public void resolveAll() {
        for (int index = DiscTree.ROOT; index < tree.nodeCount; index++) {
            if (tree.nodes[index].isLeaf) {
                resolveLeaf(tree.nodes[index]);
            }
        }
    }

    private void resolveLeaf(Node leaf) {
        boolean isShared = gatherCandidates(leaf);
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            contactCount = 0;
            if (isShared) {
                scanCandidates(entry);
            } else {
                searchByRank(entry, DiscTree.ROOT);
            }
            if (contactCount > 0) {
                handler.resolve(entry, contacts, contactCount);
            }
        }
    }

    /** Walks the tree once for all the discs of a leaf. Returns false if it finds too many around them. */
    private boolean gatherCandidates(Node leaf) {
        candidateCount = 0;
        int index = DiscTree.ROOT;
        while (index < tree.nodeCount) {
            Node node = tree.nodes[index];
            if (!isNear(leaf, node.minX, node.minY, node.maxX, node.maxY, node.maxRadius)) {
                index = node.next;
                continue;
            }
            if (node.isLeaf) {
                if (candidateCount + node.end - node.first > MAX_SHARED_CANDIDATES) {
                    return false;
                }
                addCandidates(leaf, node);
            }
            index++;
        }
        return true;
    }

    private void addCandidates(Node leaf, Node neighbour) {
        for (int entry = neighbour.first; entry < neighbour.end; entry++) {
            double x = tree.x[entry];
            double y = tree.y[entry];
            if (neighbour == leaf || isNear(leaf, x, y, x, y, tree.radius[entry])) {
                candidates[candidateCount++] = entry;
            }
        }
    }

    private void scanCandidates(int entry) {
        for (int index = 0; index < candidateCount; index++) {
            consider(entry, candidates[index]);
        }
    }

    private void searchByRank(int entry, int index) {
        Node node = tree.nodes[index];
        double x = tree.x[entry];
        double y = tree.y[entry];
        if (!couldBeKept(node.minRank) || !isNear(node, x, y, x, y, tree.radius[entry])) {
            return;
        }
        if (node.isLeaf) {
            for (int other = node.first; other < node.end; other++) {
                if (couldBeKept(tree.rank[other])) {
                    consider(entry, other);
                }
            }
            return;
        }
        Node left = tree.nodes[index + 1];
        boolean isLeftLowest = left.minRank == node.minRank;
        searchByRank(entry, isLeftLowest ? index + 1 : left.next);
        searchByRank(entry, isLeftLowest ? left.next : index + 1);
    }

    private void consider(int entry, int other) {
        double reach = tree.radius[entry] + tree.radius[other];
        double apart = Math.max(Math.abs(tree.x[other] - tree.x[entry]), Math.abs(tree.y[other] - tree.y[entry]));
        if (apart <= reach && other != entry && couldBeKept(tree.rank[other]) && handler.touches(entry, other)) {
            keep(other);
        }
    }

    private boolean couldBeKept(long rank) {
        return contactCount < MAX_CONTACTS || rank < tree.rank[contacts[MAX_CONTACTS - 1]];
    }

    private void keep(int other) {
        int place = contactCount < MAX_CONTACTS ? contactCount++ : MAX_CONTACTS - 1;
        for (; place > 0 && tree.rank[contacts[place - 1]] > tree.rank[other]; place--) {
            contacts[place] = contacts[place - 1];
        }
        contacts[place] = other;
    }

    private static boolean isNear(Node node, double minX, double minY, double maxX, double maxY, double radius) {
        double reach = node.maxRadius + radius;
        return node.minX - maxX <= reach
                && minX - node.maxX <= reach
                && node.minY - maxY <= reach
                && minY - node.maxY <= reach;
    }
}
