package org.cellcolony.policy;

/**
 * Something that a cell sees, borrowed for the call to {@link Policy#decide}.
 *
 * <p>Only the library implements this interface, and it may add methods.
 */
public interface Seen {
    /** Its id. */
    long id();

    /** The x of its centre. */
    double x();

    /** The y of its centre. */
    double y();

    /** Its radius. */
    double radius();

    /** How far its centre is from that of the cell that sees it. */
    double distance();
}
