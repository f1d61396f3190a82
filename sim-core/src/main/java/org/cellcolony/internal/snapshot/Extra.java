package org.cellcolony.internal.snapshot;

/**
 * The optional parts of a cell's record. Each starts with its code, and {@link #END} follows the last. A new feature
 * adds a code, so that older files still open and a cell that does not use it costs nothing.
 */
final class Extra {
    static final int END = 0;
    static final int DUTY = 1;
    static final int MEMORY = 2;
    /** The traits that the record starts with are then of this species. */
    static final int SPECIES = 3;

    static final int CONDITION = 4;
    static final int ROUTE = 5;

    private Extra() {}
}
