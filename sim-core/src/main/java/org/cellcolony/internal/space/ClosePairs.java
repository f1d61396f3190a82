package org.cellcolony.internal.space;

import java.util.Arrays;
import org.cellcolony.internal.util.Vector;

/**
 * The pairs of close discs in and around one patch. It files them in a grid of squares as wide as the largest disc, which
 * wraps round, so its size does not depend on the patch's. No loop has a branch that depends on the discs. One per thread.
 *
 * <p>A <i>member</i> is a disc's number here: first the patch's own, in the order of their entries, and then those around it.
 * Pair {@code p} has the <i>ends</i> {@code 2p} and {@code 2p + 1}.
 */
public final class ClosePairs {
    public static final int NONE = -1;

    public static final int MOST_MEMBERS = 2 * DiscTree.PATCH_CAPACITY;

    /** A pile, or a giant among dwarfs, takes more tests for each member, and is better left to the tree. */
    private static final int MOST_TESTS_PER_MEMBER = 12;

    /** With more discs for each square of the patch's bounds, it would come to that many tests. */
    private static final double MOST_PER_SQUARE = 2;

    private static final int SQUARES = 1 << 14;
    private static final int SQUARES_PER_ROW = 181;

    /** A member is tested against its own square and four of the eight around. The other four test it. */
    private static final int SQUARES_TESTED = 5;

    /** Widens the squares by more than rounding can narrow them. */
    private static final double SLACK = 1 + 1e-6;

    private final DiscTree tree;
    private final LeafSearch leaves;

    // By member.
    private int[] entries = {};
    private int[] squares = {};
    private short[] nextInSquare = {};
    private int[] firstEnds = {};
    private int[] degrees = {};
    private int memberCount;

    private short[] firstInSquare = {};

    // Two members in each int.
    private int[] tests = {};
    private int[] nextTests = {};
    private int[] pairs = {};
    private int pairCount;

    private int[] nextEnds = {};

    public ClosePairs(DiscTree tree) {
        this.tree = tree;
        leaves = new LeafSearch(tree);
    }

    /**
     * Finds all pairs whose rims are at most the margin apart, and of which one at least is the patch's own; and perhaps some
     * around it. Returns false if that would take too long.
     */
    public boolean find(TreeNode patch, double margin) {
        double least = 2 * patch.maxRadius + margin;
        if ((patch.end - patch.first) * least * least
                > MOST_PER_SQUARE * (patch.maxX - patch.minX + least) * (patch.maxY - patch.minY + least)) {
            return false;
        }
        double largestRadius = gatherMembers(patch, margin);
        if (Double.isNaN(largestRadius)) {
            return false;
        }
        double side = (2 * largestRadius + margin) * SLACK;
        if (!runTests(listFirstTests(patch.minX - side, patch.minY - side, 1 / side), margin)) {
            return false;
        }
        linkEnds();
        return true;
    }

    public int count() {
        return pairCount;
    }

    public int memberAt(int end) {
        return (char) (pairs[end >> 1] >> (Short.SIZE * (end & 1)));
    }

    public int entryAt(int end) {
        return entries[memberAt(end)];
    }

    /** How many pairs a member is in. */
    public int degree(int member) {
        return degrees[member];
    }

    /** The member's end of one of its pairs, or {@link #NONE}. They come in no set order. */
    public int firstEnd(int member) {
        return firstEnds[member];
    }

    public int nextEnd(int end) {
        return nextEnds[end];
    }

    /** Returns the largest radius that a member can have, or NaN if there are too many. */
    private double gatherMembers(TreeNode patch, double margin) {
        int count = patch.end - patch.first;
        if (count > MOST_MEMBERS) {
            return Double.NaN;
        }
        reserve(count);
        for (int member = 0; member < count; member++) {
            entries[member] = patch.first + member;
        }
        double largestRadius = patch.maxRadius;
        double reach = (patch.maxRadius + margin) * SLACK;
        int leafCount = count == tree.size
                ? 0
                : leaves.find(patch.minX, patch.minY, patch.maxX, patch.maxY, reach, SLACK, DiscTree.ALL_GROUPS);
        for (int index = 0; index < leafCount; index++) {
            TreeNode leaf = leaves.leaf(index);
            if (leaf.first < patch.first || leaf.end > patch.end) {
                if (count + leaf.end - leaf.first > MOST_MEMBERS) {
                    return Double.NaN;
                }
                reserve(count + leaf.end - leaf.first);
                largestRadius = Math.max(largestRadius, leaf.maxRadius);
                count = addThoseNear(leaf, patch, reach + leaf.maxRadius * SLACK, count);
            }
        }
        memberCount = count;
        return largestRadius;
    }

    private int addThoseNear(TreeNode leaf, TreeNode patch, double reach, int count) {
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            entries[count] = entry;
            count += patch.isNear(reach, tree.x[entry], tree.y[entry], tree.x[entry], tree.y[entry]);
        }
        return count;
    }

    private void reserve(int members) {
        if (members > entries.length) {
            int capacity = Math.min(MOST_MEMBERS, 2 * members);
            entries = Arrays.copyOf(entries, capacity);
            squares = new int[capacity];
            nextInSquare = new short[capacity];
            firstEnds = new int[capacity];
            degrees = new int[capacity];
            tests = new int[SQUARES_TESTED * capacity];
            nextTests = new int[tests.length];
        }
        if (firstInSquare.length == 0) {
            firstInSquare = new short[SQUARES];
            Arrays.fill(firstInSquare, (short) NONE);
        }
    }

    /** Pairs each member with the first in each square that it has to look at. Returns the number of those tests. */
    private int listFirstTests(double left, double top, double squaresPerUnit) {
        short[] first = firstInSquare;
        // The compiler knows that this keeps an index within the array.
        int wrap = first.length - 1;
        for (int member = 0; member < memberCount; member++) {
            int column = (int) ((tree.x[entries[member]] - left) * squaresPerUnit);
            int row = (int) ((tree.y[entries[member]] - top) * squaresPerUnit);
            int square = row * SQUARES_PER_ROW + column;
            squares[member] = square;
            nextInSquare[member] = first[square & wrap];
            first[square & wrap] = (short) member;
        }
        int count = 0;
        for (int member = 0; member < memberCount; member++) {
            int square = squares[member];
            count = addTest(count, member, nextInSquare[member]);
            count = addTest(count, member, first[(square + 1) & wrap]);
            count = addTest(count, member, first[(square + SQUARES_PER_ROW - 1) & wrap]);
            count = addTest(count, member, first[(square + SQUARES_PER_ROW) & wrap]);
            count = addTest(count, member, first[(square + SQUARES_PER_ROW + 1) & wrap]);
        }
        for (int member = 0; member < memberCount; member++) {
            first[squares[member] & wrap] = NONE;
        }
        return count;
    }

    /** Returns the new number of tests, which is the old one if the other is {@link #NONE}. */
    private int addTest(int count, int member, int other) {
        tests[count] = member << Short.SIZE | other;
        return count + (~other >>> 31);
    }

    /** Each test gives way to one with the next member of the same square, until none is left. */
    private boolean runTests(int firstCount, double margin) {
        pairCount = 0;
        for (int count = firstCount, budget = MOST_TESTS_PER_MEMBER * memberCount;
                count > 0;
                count = runRound(count, margin)) {
            budget -= count;
            if (budget < 0) {
                return false;
            }
            if (pairs.length < pairCount + count) {
                pairs = Arrays.copyOf(pairs, 2 * (pairCount + count));
                nextEnds = new int[2 * pairs.length];
            }
        }
        return true;
    }

    private int runRound(int count, double margin) {
        int[] due = tests;
        tests = nextTests;
        nextTests = due;
        int found = pairCount;
        int left = 0;
        for (int index = 0; index < count; index++) {
            int test = due[index];
            int one = entries[test >> Short.SIZE];
            int other = entries[(char) test];
            double reach = tree.radius[one] + tree.radius[other] + margin;
            pairs[found] = test;
            found += Branchless.atMost(
                    Vector.lengthSquared(tree.x[other] - tree.x[one], tree.y[other] - tree.y[one]), reach * reach);
            left = addTest(left, test >> Short.SIZE, nextInSquare[(char) test]);
        }
        pairCount = found;
        return left;
    }

    private void linkEnds() {
        Arrays.fill(firstEnds, 0, memberCount, NONE);
        Arrays.fill(degrees, 0, memberCount, 0);
        for (int end = 0; end < 2 * pairCount; end++) {
            int member = memberAt(end);
            nextEnds[end] = firstEnds[member];
            firstEnds[member] = end;
            degrees[member]++;
        }
    }
}
