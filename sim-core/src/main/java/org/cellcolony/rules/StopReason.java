package org.cellcolony.rules;

/** Why a run is over. */
public enum StopReason {
    /** The scenario's time is up. */
    TIME,
    /** No cell is left, other than those of neutral colonies. */
    EXTINCTION,
    /** One colony or team is left. */
    LAST_COLONY,
    /** A colony or team holds more than half of the objectives. */
    OBJECTIVES,
    /** A cell could not split, because the world holds as many cells as it may. */
    MAX_CELLS,

    /**
     * A rule ended it.
     *
     * @since 0.2.0
     */
    RULE
}
