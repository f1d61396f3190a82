package org.cellcolony.internal.space;

import java.util.Arrays;
import java.util.function.Consumer;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.TickWorkers;
import org.cellcolony.internal.util.Uninlined;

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

    /** A worker takes a patch at a time, whose scratch fits the processor's cache. */
    static final int PATCH_CAPACITY = 512;

    /** The most discs in a leaf, since they are bits of a long. A new leaf has at most half as many. */
    static final int LEAF_CAPACITY = Long.SIZE;

    static final int ROOT = 0;

    /** The tree is built anew once its leaves have spread by this much on average. */
    private static final double MOST_GROWTH = 1.08;

    private static final int ENTRIES_PER_SHARE = 2048;
    private static final int LEAVES_PER_SHARE = 64;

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
    private final IntList forks = new IntList();
    private final IntList patches = new IntList();

    /** For each patch its first leaf, and then the number of leaves. */
    private final IntList firstLeaves = new IntList();

    private final TreeShape shape = new TreeShape(this);
    private final LeafMembers members = new LeafMembers(this);

    private TickWorkers workers = new TickWorkers(1);

    private final Uninlined rebuilding = new Uninlined(this::splitAndFit);
    private final Uninlined updating = new Uninlined(this::refitOrRebuild);
    private final Uninlined refittingDetails = new Uninlined(() -> refit(this.describeLeaves));
    private final TickWorkers.Job readEntries = (worker, first, end) -> readCentres(first, end);
    private final TickWorkers.Job fitLeaves = eachLeaf(leaf -> {
        leaf.fitCentres(x, y);
        readDetails(leaf);
    });
    private final TickWorkers.Job moveLeaves = eachLeaf(leaf -> {
        readCentres(leaf.first, leaf.end);
        leaf.fitCentres(x, y);
    });
    private final TickWorkers.Job updateLeaves = eachLeaf(leaf -> {
        readCentres(leaf.first, leaf.end);
        leaf.fitCentres(x, y);
        readDetails(leaf);
    });
    private final TickWorkers.Job describeLeaves = eachLeaf(this::readDetails);

    public DiscTree(Discs discs, double width, double height) {
        this.discs = discs;
        this.width = width;
        this.height = height;
    }

    /** Has these workers share the work of building. The shape of the tree does not depend on it. */
    public void buildWith(TickWorkers newWorkers) {
        workers = newWorkers;
    }

    /** The radius of the largest disc, of which there must be one. */
    public double largestRadius() {
        return nodes[ROOT].maxRadius;
    }

    /** There must be a disc. */
    public TreeNode root() {
        return nodes[ROOT];
    }

    /** A leaf holds a few discs that lie close together. */
    public TreeNode leaf(int index) {
        return nodes[leaves.get(index)];
    }

    public int patchCount() {
        return patches.size();
    }

    /** A patch is a largest subtree that was built with at most {@link #PATCH_CAPACITY} discs. It may have grown or emptied since. */
    public TreeNode patch(int index) {
        return nodes[patches.get(index)];
    }

    /** The leaves of a patch run from this one up to the first of the next. */
    public int firstLeafOf(int patch) {
        return firstLeaves.get(patch);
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
        members.note();
    }

    /** Tells the tree that an item is gone, and that the last one has taken its number. Others are added at the end. */
    public void remove(int removed, int last) {
        members.remove(removed, last);
    }

    /** Catches up with any change of the discs. It keeps its shape until that has become a poor one. */
    public void update() {
        updating.run();
    }

    private void refitOrRebuild() {
        if (size > 0 && members.deal()) {
            refit(updateLeaves);
            if (isWellShaped()) {
                return;
            }
        }
        rebuild();
        members.note();
    }

    /** As {@link #update}, where only centres have changed. */
    public void updateCentres() {
        refit(moveLeaves);
        if (!isWellShaped()) {
            rebuild();
            members.note();
        }
    }

    /** Each leaf counts by its own size, or a few wide ones would hide the decay of a dense crowd's. */
    private boolean isWellShaped() {
        double growth = 0;
        for (int index = 0; index < leaves.size(); index++) {
            growth += leaf(index).girth() / leaf(index).girthWhenBuilt;
        }
        return growth <= MOST_GROWTH * leaves.size();
    }

    /** Builds the tree anew. It starts from the last order, in which most discs are already on the right side. */
    public void rebuild() {
        rebuilding.run();
    }

    private void splitAndFit() {
        resize(discs.count());
        workers.share(size, ENTRIES_PER_SHARE, readEntries);
        shape.build(width, height, workers);
        listNodes();
        refit(fitLeaves);
        for (int index = 0; index < leaves.size(); index++) {
            leaf(index).girthWhenBuilt = leaf(index).girth();
        }
    }

    private void listNodes() {
        leaves.clear();
        forks.clear();
        patches.clear();
        firstLeaves.clear();
        for (int index = ROOT, afterPatch = ROOT; index < nodeCount; index++) {
            TreeNode node = nodes[index];
            if (index >= afterPatch && node.end - node.first <= PATCH_CAPACITY) {
                patches.add(index);
                firstLeaves.add(leaves.size());
                afterPatch = node.next;
            }
            node.second = node.isLeaf ? 0 : nodes[index + 1].next;
            (node.isLeaf ? leaves : forks).add(index);
        }
        firstLeaves.add(leaves.size());
    }

    /** Keeps the shape of the tree, and catches up with discs whose groups or ranks have changed. */
    public void refitDetails() {
        refittingDetails.run();
    }

    private void refit(TickWorkers.Job ofLeaves) {
        workers.share(leaves.size(), LEAVES_PER_SHARE, ofLeaves);
        for (int fork = forks.size() - 1; fork >= 0; fork--) {
            int index = forks.get(fork);
            nodes[index].fitChildren(nodes[index + 1], nodes[nodes[index].second]);
        }
    }

    private TickWorkers.Job eachLeaf(Consumer<TreeNode> work) {
        return (worker, first, end) -> {
            for (int index = first; index < end; index++) {
                work.accept(leaf(index));
            }
        };
    }

    void reserve(int count) {
        if (count > item.length) {
            int capacity = count + count / 4;
            item = Arrays.copyOf(item, capacity);
            x = new double[capacity];
            y = new double[capacity];
            radius = new double[capacity];
            groups = new long[capacity];
            rank = new long[capacity];
        }
    }

    private void resize(int count) {
        reserve(count);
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

    private void readCentres(int first, int end) {
        for (int entry = first; entry < end; entry++) {
            x[entry] = discs.x(item[entry]);
            y[entry] = discs.y(item[entry]);
        }
    }

    private void readDetails(TreeNode leaf) {
        double maxRadius = 0;
        long allGroups = 0;
        long minRank = Long.MAX_VALUE;
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            radius[entry] = discs.radius(item[entry]);
            groups[entry] = discs.groups(item[entry]);
            rank[entry] = discs.rank(item[entry]);
            maxRadius = radius[entry] > maxRadius ? radius[entry] : maxRadius;
            allGroups |= groups[entry];
            minRank = Math.min(minRank, rank[entry]);
        }
        leaf.maxRadius = maxRadius;
        leaf.groups = allGroups;
        leaf.minRank = minRank;
    }

    void swap(int a, int b) {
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
}
