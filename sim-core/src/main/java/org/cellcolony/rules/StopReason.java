package org.cellcolony.rules;

/** Why a run is over. */
public enum StopReason {
    /** The scenario's time is up. */
    TIME,
    /** No cell is left. */
    EXTINCTION,
    /** One colony is left. */
    LAST_COLONY,
    /** A cell could not split, because the world holds as many cells as it may. */
    MAX_CELLS
}
