package org.cellcolony.internal.space;

import java.util.List;

/** Discs for a tree, in a list that a test may change. */
class DiscList implements Discs {
    record Disc(double x, double y, double radius, long groups, long rank) {
        double distanceSquaredTo(double toX, double toY) {
            return (x - toX) * (x - toX) + (y - toY) * (y - toY);
        }

        boolean touches(Disc other) {
            return distanceSquaredTo(other.x, other.y) <= (radius + other.radius) * (radius + other.radius);
        }
    }

    final List<Disc> discs;

    DiscList(List<Disc> discs) {
        this.discs = discs;
    }

    @Override
    public int count() {
        return discs.size();
    }

    @Override
    public double x(int item) {
        return discs.get(item).x();
    }

    @Override
    public double y(int item) {
        return discs.get(item).y();
    }

    @Override
    public double radius(int item) {
        return discs.get(item).radius();
    }

    @Override
    public long groups(int item) {
        return discs.get(item).groups();
    }

    @Override
    public long rank(int item) {
        return discs.get(item).rank();
    }
}
