package org.cellcolony.rules;

/** What may end a run before its time is up. */
public enum StopWhen {
    /** No cell is left. */
    EXTINCTION,
    /** At most one colony is left. */
    LAST_COLONY,
    /** Only the time limit ends the run. */
    NEVER
}
