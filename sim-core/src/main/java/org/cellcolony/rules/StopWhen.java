package org.cellcolony.rules;

/** What may end a run before its time is up. */
public enum StopWhen {
    /** No cell is left, other than those of neutral colonies. */
    EXTINCTION,
    /** At most one colony or team is left. */
    LAST_COLONY,
    /** A colony or team holds more than half of the objectives, or no cell is left. */
    OBJECTIVES,
    /** Only the time limit ends the run. */
    NEVER
}
