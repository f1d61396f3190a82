package org.cellcolony.rules;

/**
 * Who wins where cells compete for a seat, for a base's last units or for a kill.
 *
 * @since 0.2.0
 */
public enum Contest {
    /** The cell that has gone unfed for longest. */
    HUNGER,
    /** Any of them, with equal chances, drawn anew in each tick. */
    LOTTERY
}
