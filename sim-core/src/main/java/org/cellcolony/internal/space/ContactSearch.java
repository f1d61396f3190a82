package org.cellcolony.internal.space;

import java.util.function.IntBinaryOperator;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;

/**
 * The broad phase where {@link ClosePairs} gives up: hands each disc the others that it may touch. Where there are more than {@link #MAX_CONTACTS}, it
 * gets those of lowest rank, so a pile costs time by the disc and not by the pair. One per thread.
 */
public final class ContactSearch {
    /** Twice what a disc has in the densest packing of its own size. */
    public static final int MAX_CONTACTS = 12;

    /** With more candidates than this around a leaf, a search by rank is the quicker way. */
    private static final int MAX_CANDIDATES = 256;

    /** The narrow phase. */
    public interface Handler {
        /** Receives an entry of the tree and those close to it, if there are any, in the order of their ranks. */
        void resolve(int entry, int[] others, int count);
    }

    private final DiscTree tree;
    private final Handler handler;
    private final LowestRanks contacts;
    /** In a pile, the lowest ranks around a whole leaf. Most of its discs find all their contacts among them. */
    private final LowestRanks aroundLeaf;

    /** A leaf's own discs and those around it, in the order of their ranks. */
    private final int[] candidates = new int[MAX_CANDIDATES];

    private int candidateCount;

    private final DiscStripes stripes = new DiscStripes();

    /** For each 64 candidates and each disc of the leaf, a bit for each candidate that may touch it. */
    private final long[] suspects = new long[MAX_CANDIDATES / Long.SIZE * DiscTree.LEAF_CAPACITY];

    private final int[] touching = new int[MAX_CANDIDATES];
    private final IntList sorted = new IntList();
    private final IntBinaryOperator byRank;

    public ContactSearch(DiscTree tree, Handler handler) {
        this.tree = tree;
        this.handler = handler;
        byRank = (one, other) -> Long.compare(tree.rank[one], tree.rank[other]);
        contacts = new LowestRanks(tree, MAX_CONTACTS);
        aroundLeaf = new LowestRanks(tree, 5 * MAX_CONTACTS);
    }

    public void resolve(int firstLeaf, int endLeaf) {
        for (int index = firstLeaf; index < endLeaf; index++) {
            resolveLeaf(tree.leaf(index));
        }
    }

    private void resolveLeaf(TreeNode leaf) {
        if (leaf.first == leaf.end) {
            return;
        }
        if (!gatherCandidates(leaf)) {
            resolvePile(leaf);
            return;
        }
        sortCandidatesByRank();
        for (int first = 0; first < candidateCount; first += Long.SIZE) {
            findSuspects(leaf, first, Math.min(candidateCount, first + Long.SIZE));
        }
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            testSuspects(entry, entry - leaf.first);
        }
    }

    private void resolvePile(TreeNode leaf) {
        aroundLeaf.search(leaf.minX, leaf.minY, leaf.maxX, leaf.maxY, leaf.maxRadius, -1);
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            contacts.count = 0;
            searchPile(entry);
            handOver(entry);
        }
    }

    private void handOver(int entry) {
        if (contacts.count > 0) {
            handler.resolve(entry, contacts.entries, contacts.count);
        }
    }

    /** Walks the tree once for all the discs of a leaf. Returns false if it finds too many around them. */
    private boolean gatherCandidates(TreeNode leaf) {
        candidateCount = 0;
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            candidates[candidateCount++] = entry;
        }
        int index = DiscTree.ROOT;
        while (index < tree.nodeCount) {
            TreeNode node = tree.nodes[index];
            if (node.isNear(leaf.maxRadius + node.maxRadius, leaf.minX, leaf.minY, leaf.maxX, leaf.maxY) == 0) {
                index = node.next;
                continue;
            }
            if (node.isLeaf && node != leaf) {
                if (candidateCount + node.end - node.first > MAX_CANDIDATES) {
                    return false;
                }
                addCandidates(leaf, node);
            }
            index++;
        }
        return true;
    }

    private void addCandidates(TreeNode leaf, TreeNode neighbour) {
        int count = candidateCount;
        for (int entry = neighbour.first; entry < neighbour.end; entry++) {
            candidates[count] = entry;
            count += isClose(leaf.distanceSquaredTo(tree.x[entry], tree.y[entry]), leaf.maxRadius + tree.radius[entry]);
        }
        candidateCount = count;
    }

    /** Once for the leaf, so that each of its discs meets its contacts in that order. */
    private void sortCandidatesByRank() {
        sorted.clear();
        for (int index = 0; index < candidateCount; index++) {
            sorted.add(candidates[index]);
        }
        sorted.sort(byRank);
        for (int index = 0; index < candidateCount; index++) {
            candidates[index] = sorted.get(index);
        }
    }

    private void findSuspects(TreeNode leaf, int first, int end) {
        stripes.begin(leaf);
        for (int index = first; index < end; index++) {
            int entry = candidates[index];
            stripes.add(index, tree.x[entry], tree.y[entry], leaf.maxRadius + tree.radius[entry]);
        }
        stripes.finish();
        int block = first / Long.SIZE * DiscTree.LEAF_CAPACITY;
        for (int own = 0; own < leaf.end - leaf.first; own++) {
            suspects[block + own] = stripes.at(tree.x[leaf.first + own], tree.y[leaf.first + own]);
        }
    }

    private void testSuspects(int entry, int own) {
        double x = tree.x[entry];
        double y = tree.y[entry];
        double radius = tree.radius[entry];
        int count = 0;
        for (int first = 0; first < candidateCount && count < MAX_CONTACTS; first += Long.SIZE) {
            for (long left = suspects[first / Long.SIZE * DiscTree.LEAF_CAPACITY + own]; left != 0; left &= left - 1) {
                int other = candidates[first + Long.numberOfTrailingZeros(left)];
                touching[count] = other;
                count +=
                        isClose(Vector.lengthSquared(tree.x[other] - x, tree.y[other] - y), radius + tree.radius[other])
                                & Branchless.anyBit(other ^ entry);
            }
        }
        if (count > 0) {
            handler.resolve(entry, touching, Math.min(count, MAX_CONTACTS));
        }
    }

    private void searchPile(int entry) {
        double x = tree.x[entry];
        double y = tree.y[entry];
        for (int index = 0; index < aroundLeaf.count && !contacts.isFull(); index++) {
            int other = aroundLeaf.entries[index];
            if (other != entry
                    && isClose(
                                    Vector.lengthSquared(tree.x[other] - x, tree.y[other] - y),
                                    tree.radius[entry] + tree.radius[other])
                            != 0) {
                contacts.offer(other);
            }
        }
        if (!contacts.isFull() && aroundLeaf.isFull()) {
            contacts.search(x, y, x, y, tree.radius[entry], entry);
        }
    }

    private static int isClose(double distanceSquared, double radii) {
        return Branchless.atMost(distanceSquared, radii * radii);
    }
}
