package org.cellcolony.internal.snapshot;

/**
 * The optional parts of a cell's record. Each starts with its code, and {@link #END} follows the last. A new feature
 * adds a code, so that older files still open and a cell that does not use it costs nothing.
 */
final class Extra {
    static final int END = 0;
    static final int DUTY = 1;
    static final int MEMORY = 2;

    private Extra() {}
}
