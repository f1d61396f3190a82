package org.cellcolony.internal.sensing;

import java.util.function.IntBinaryOperator;
import org.cellcolony.internal.space.Branchless;
import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;

/**
 * The cells or bases within a distance of a viewer. They are put in order, nearest first, only as far as somebody asks, since
 * many policies just count them. One per thread and use.
 */
final class Surroundings {
    private final Discs discs;
    private final IntList slots = new IntList();
    private final IntBinaryOperator nearestFirst = this::compare;
    private double x;
    private double y;

    /** So many of the first slots are in their final places. */
    private int inOrder;

    Surroundings(Discs discs) {
        this.discs = discs;
    }

    /** Takes the slots in any order. */
    Surroundings set(IntList found, double viewerX, double viewerY) {
        slots.clear();
        slots.addAll(found);
        x = viewerX;
        y = viewerY;
        inOrder = 0;
        return this;
    }

    /** Drops those beyond a distance. */
    void narrowTo(double distance) {
        int kept = 0;
        for (int index = 0; index < slots.size(); index++) {
            int slot = slots.get(index);
            slots.set(kept, slot);
            kept += Branchless.atMost(distanceSquared(slot), distance * distance);
        }
        slots.truncate(kept);
    }

    int size() {
        return slots.size();
    }

    int slot(int index) {
        if (index == 0 && inOrder == 0) {
            moveNearestToFront();
        }
        return index < inOrder ? slots.get(index) : inOrder().get(index);
    }

    IntList inOrder() {
        inOrder = slots.size();
        return slots.sort(nearestFirst);
    }

    private void moveNearestToFront() {
        int nearest = 0;
        double least = distanceSquared(slots.get(0));
        for (int index = 1; index < slots.size(); index++) {
            double distanceSquared = distanceSquared(slots.get(index));
            if (distanceSquared <= least && compare(slots.get(index), slots.get(nearest)) < 0) {
                nearest = index;
                least = distanceSquared;
            }
        }
        int first = slots.get(0);
        slots.set(0, slots.get(nearest));
        slots.set(nearest, first);
        inOrder = 1;
    }

    private int compare(int one, int other) {
        int byDistance = Double.compare(distanceSquared(one), distanceSquared(other));
        return byDistance != 0 ? byDistance : Long.compare(discs.rank(one), discs.rank(other));
    }

    private double distanceSquared(int slot) {
        return Vector.lengthSquared(discs.x(slot) - x, discs.y(slot) - y);
    }
}
