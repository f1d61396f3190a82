package org.cellcolony.policy;

/** A food base in sight. */
public interface SeenFood extends Seen {
    /** The units left. A meal takes one. */
    double amount();

    /** How many cells it can seat. */
    int seats();

    /** How many more cells it would seat now: none while it has less than one unit. */
    int freeSeats();
}
