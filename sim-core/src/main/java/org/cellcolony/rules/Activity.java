package org.cellcolony.rules;

/** The kind of intention that a cell has. */
public enum Activity {
    /** It stands still. */
    IDLE,
    /** It takes a meal in this tick. */
    EAT,
    /** It walks toward the centre of a food base. */
    WALK_TO_BASE,
    /** It strikes an enemy in reach, or else walks toward it. */
    ATTACK,
    /** It walks toward a point. */
    WALK_TO_POINT,
    /** It walks toward a random point of the base where it has a seat. */
    PATROL
}
