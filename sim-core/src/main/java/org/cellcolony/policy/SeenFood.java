package org.cellcolony.policy;

/** A food base in sight. */
public interface SeenFood extends Seen {
    /** The units left. A meal takes one. */
    double amount();

    /** How many cells it can seat. */
    int seats();

    /** How many more cells it would seat now: none while it has less than one unit. */
    int freeSeats();

    /**
     * Its kind, which is {@code plain} unless the scenario gives another.
     *
     * @since 0.2.0
     */
    String kind();

    /**
     * The meals that one of its units is worth to the cell that sees it; 0 if that does not eat this kind.
     *
     * @since 0.2.0
     */
    double worth();
}
