package org.cellcolony.internal.space;

import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;

/** Finds which discs of one tree cover the centres of many entries of another. One per thread. */
public final class CoverSearch {

    /** Is told of each entry and each item that covers it, in no set order. */
    public interface Handler {
        void covers(int item, int entry);
    }

    private final DiscTree covering;
    private final DiscTree covered;
    private final RangeSearch search;
    private final DiscStripes stripes = new DiscStripes();
    private final IntList suspects = new IntList();

    public CoverSearch(DiscTree covering, DiscTree covered) {
        this.covering = covering;
        this.covered = covered;
        search = new RangeSearch(covering);
    }

    /** Takes some entries of a patch, and the groups of the discs that count. */
    public void find(TreeNode patch, IntList entries, long groups, Handler handler) {
        if (entries.isEmpty()) {
            return;
        }
        IntList items = search.discsTouching(patch, groups);
        for (int first = 0; first < items.size(); first += Long.SIZE) {
            file(patch, items, first);
            suspects.clear(entries.size());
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
        stripes.begin(patch);
        for (int index = first; index < Math.min(items.size(), first + Long.SIZE); index++) {
            int item = items.get(index);
            stripes.add(index, discs.x(item), discs.y(item), discs.radius(item));
        }
        stripes.finish();
    }

    private long itemsNear(int entry) {
        return stripes.at(covered.x[entry], covered.y[entry]);
    }

    private void test(int entry, IntList items, int first, Handler handler) {
        Discs discs = covering.discs;
        for (long left = itemsNear(entry); left != 0; left &= left - 1) {
            int item = items.get(first + Long.numberOfTrailingZeros(left));
            if (Vector.lengthSquared(discs.x(item) - covered.x[entry], discs.y(item) - covered.y[entry])
                    <= discs.radius(item) * discs.radius(item)) {
                handler.covers(item, entry);
            }
        }
    }
}
