package org.cellcolony.internal.space;

import org.cellcolony.internal.util.Vector;

/**
 * The broad phase: hands each disc the others that it may touch. Where there are more than {@link #MAX_CONTACTS}, it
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

    // A leaf's own discs and then those around it, copied side by side for the innermost loop of the tick.
    private final int[] candidates = new int[MAX_CANDIDATES];
    private final double[] candidateX = new double[MAX_CANDIDATES];
    private final double[] candidateY = new double[MAX_CANDIDATES];
    private final double[] candidateRadius = new double[MAX_CANDIDATES];
    private int candidateCount;

    public ContactSearch(DiscTree tree, Handler handler) {
        this.tree = tree;
        this.handler = handler;
        contacts = new LowestRanks(tree, MAX_CONTACTS);
        aroundLeaf = new LowestRanks(tree, 5 * MAX_CONTACTS);
    }

    public void resolve(int firstLeaf, int endLeaf) {
        for (int index = firstLeaf; index < endLeaf; index++) {
            resolveLeaf(tree.leaf(index));
        }
    }

    private void resolveLeaf(TreeNode leaf) {
        boolean isPile = !gatherCandidates(leaf);
        if (isPile) {
            aroundLeaf.search(leaf.minX, leaf.minY, leaf.maxX, leaf.maxY, leaf.maxRadius, -1);
        }
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            contacts.count = 0;
            if (isPile) {
                searchPile(entry);
            } else {
                scanCandidates(entry - leaf.first);
            }
            if (contacts.count > 0) {
                handler.resolve(entry, contacts.entries, contacts.count);
            }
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
            if (node.isBeyond(leaf.maxRadius + node.maxRadius, leaf.minX, leaf.minY, leaf.maxX, leaf.maxY)) {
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
        copyCandidates();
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

    private void copyCandidates() {
        for (int index = 0; index < candidateCount; index++) {
            candidateX[index] = tree.x[candidates[index]];
            candidateY[index] = tree.y[candidates[index]];
            candidateRadius[index] = tree.radius[candidates[index]];
        }
    }

    private void scanCandidates(int self) {
        for (int first = 0; first < candidateCount; first += Long.SIZE) {
            long close = closeCandidates(self, first, Math.min(candidateCount, first + Long.SIZE));
            for (close &= first == 0 ? ~(1L << self) : -1L; close != 0; close &= close - 1) {
                contacts.offer(candidates[first + Long.numberOfTrailingZeros(close)]);
            }
        }
    }

    /** One bit for each candidate from {@code first} on. */
    private long closeCandidates(int self, int first, int end) {
        double x = candidateX[self];
        double y = candidateY[self];
        double radius = candidateRadius[self];
        long close = 0;
        for (int index = first; index < end; index++) {
            double distanceSquared = Vector.lengthSquared(candidateX[index] - x, candidateY[index] - y);
            close |= (long) isClose(distanceSquared, radius + candidateRadius[index]) << index;
        }
        return close;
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
