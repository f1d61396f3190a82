package org.cellcolony.event;

/**
 * The text and the lines that a policy attached to a cell in its latest decision. Immutable.
 *
 * <p>Only the library implements this interface, and it may add methods.
 *
 * @since 0.2.0
 */
public interface CellNote {
    /** The cell's id. */
    long id();

    /** The notes of that decision, joined by semicolons; empty if it has only lines. */
    String text();

    /** How many lines lead away from the cell. */
    int lineCount();

    /** The x at which a line ends. They count from 0. */
    double lineX(int line);

    /** The y at which a line ends. */
    double lineY(int line);
}
