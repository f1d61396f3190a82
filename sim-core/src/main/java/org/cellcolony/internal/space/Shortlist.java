package org.cellcolony.internal.space;

import org.cellcolony.internal.util.Vector;

/** A few entries of a tree, copied side by side so that finding the nearest is one loop without a branch. */
final class Shortlist {
    /** A power of two, since a place in the list takes the low bits of a key. */
    static final int CAPACITY = 256;

    private static final int PLACE_BITS = CAPACITY - 1;

    private final DiscTree tree;
    private final int[] entries = new int[CAPACITY];
    private final double[] x = new double[CAPACITY];
    private final double[] y = new double[CAPACITY];
    int length;

    Shortlist(DiscTree tree) {
        this.tree = tree;
    }

    boolean hasRoomFor(TreeNode leaf) {
        return length + leaf.end - leaf.first <= CAPACITY;
    }

    /** Adds the leaf's entries of these groups whose centres are within reach of a box, along both axes. */
    void addNear(TreeNode leaf, TreeNode box, double reach, long groups) {
        double left = box.minX - reach;
        double top = box.minY - reach;
        double right = box.maxX + reach;
        double bottom = box.maxY + reach;
        int count = length;
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            double atX = tree.x[entry];
            double atY = tree.y[entry];
            put(count, entry, atX, atY);
            count += Branchless.noneNegative(atX - left + 0.0, right - atX, atY - top + 0.0, bottom - atY)
                    & Branchless.anyBit(tree.groups[entry] & groups);
        }
        length = count;
    }

    void put(int place, int entry, double atX, double atY) {
        entries[place] = entry;
        x[place] = atX;
        y[place] = atY;
    }

    /** The item whose centre is nearest and within the range, or {@link NearestSearch#NONE}. The lower rank wins a tie. */
    int nearest(double toX, double toY, double range) {
        if (length == 0) {
            return NearestSearch.NONE;
        }
        int best = Integer.MAX_VALUE;
        int runnerUp = Integer.MAX_VALUE;
        for (int place = 0; place < length; place++) {
            // Rounding keeps the order of distances, but may make two equal.
            int key = (Float.floatToRawIntBits((float) distanceSquared(place, toX, toY)) & ~PLACE_BITS) | place;
            runnerUp = Math.min(runnerUp, Math.max(best, key));
            best = Math.min(best, key);
        }
        int place = best & PLACE_BITS;
        if ((best ^ runnerUp) <= PLACE_BITS) {
            return nearestWithin(toX, toY, range * range);
        }
        return distanceSquared(place, toX, toY) <= range * range ? tree.item[entries[place]] : NearestSearch.NONE;
    }

    /** As {@link #nearest}, and quicker where few are within the squared distance, since its test is then guessed right. */
    int nearestWithin(double toX, double toY, double rangeSquared) {
        double limit = rangeSquared;
        int nearest = NearestSearch.NONE;
        for (int place = 0; place < length; place++) {
            double distanceSquared = distanceSquared(place, toX, toY);
            if (distanceSquared <= limit
                    && (distanceSquared < limit
                            || nearest == NearestSearch.NONE
                            || tree.rank[entries[place]] < tree.rank[nearest])) {
                nearest = entries[place];
                limit = distanceSquared;
            }
        }
        return nearest == NearestSearch.NONE ? nearest : tree.item[nearest];
    }

    private double distanceSquared(int place, double toX, double toY) {
        return Vector.lengthSquared(x[place] - toX, y[place] - toY);
    }
}
