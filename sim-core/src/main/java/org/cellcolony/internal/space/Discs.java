package org.cellcolony.internal.space;

/** The things that a {@link DiscTree} indexes, numbered from 0. No coordinate is negative. */
public interface Discs {
    int count();

    double x(int item);

    double y(int item);

    double radius(int item);

    /** One bit for each group that the item is in. An item in no group is never found. */
    long groups(int item);

    /** Breaks ties: the lower rank wins. No two items have the same rank. */
    long rank(int item);
}
