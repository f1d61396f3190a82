package org.cellcolony.internal.space;

import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;

/** Finds which discs of one tree cover the centres of many entries of another. One per thread. */
public final class CoverSearch {
    /** Widens the stripes' intervals by more than rounding can narrow them. */
    private static final double SLACK = 1 + 1e-6;

    /** Is told of each entry and each item that covers it, in no set order. */
    public interface Handler {
        void covers(int item, int entry);
    }

    private final DiscTree covering;
    private final DiscTree covered;
    private final RangeSearch search;
    private final Stripes columns = new Stripes();
    private final Stripes rows = new Stripes();
    private final IntList suspects = new IntList();

    public CoverSearch(DiscTree covering, DiscTree covered) {
        this.covering = covering;
        this.covered = covered;
        search = new RangeSearch(covering);
    }

    /** Takes some entries of a patch, and the groups of the discs that count. */
    public void find(TreeNode patch, IntList entries, long groups, Handler handler) {
        IntList items = search.discsTouching(patch, groups);
        for (int first = 0; first < items.size(); first += Long.SIZE) {
            file(patch, items, first);
            suspects.clear();
            for (int index = 0; index < entries.size(); index++) {
                long near = itemsNear(entries.get(index));
                suspects.addIfNegative(entries.get(index), near | -near);
            }
            for (int index = 0; index < suspects.size(); index++) {
                test(suspects.get(index), items, first, handler);
            }
        }
    }

    /** Files 64 of the items. */
    private void file(TreeNode patch, IntList items, int first) {
        Discs discs = covering.discs;
        columns.begin(patch.minX, patch.maxX - patch.minX + patch.maxRadius);
        rows.begin(patch.minY, patch.maxY - patch.minY + patch.maxRadius);
        for (int index = first; index < Math.min(items.size(), first + Long.SIZE); index++) {
            int item = items.get(index);
            double reach = discs.radius(item) * SLACK;
            columns.add(1L << index, discs.x(item) - reach, discs.x(item) + reach);
            rows.add(1L << index, discs.y(item) - reach, discs.y(item) + reach);
        }
        columns.finish();
        rows.finish();
    }

    private long itemsNear(int entry) {
        return columns.at(covered.x[entry]) & rows.at(covered.y[entry]);
    }

    private void test(int entry, IntList items, int first, Handler handler) {
        Discs discs = covering.discs;
        for (long left = itemsNear(entry); left != 0; left &= left - 1) {
            int item = items.get(first + Long.numberOfTrailingZeros(left));
            if (Vector.lengthSquared(discs.x(item) - covered.x[entry], discs.y(item) - covered.y[entry]) <= discs.radius(item) * discs.radius(item)) {
                handler.covers(item, entry);
            }
        }
    }
}
