package org.cellcolony.rules;

/** What sets an ability off. */
public enum Trigger {
    /** The tick after the cell's birth. */
    BIRTH,
    /** Each of its meals. */
    MEAL,
    /** Each of its blows. The other cell is the one struck. */
    STRIKE,
    /** Each time a blow or an ability takes health from it. The other cell is the one that did it. */
    HURT,
    /** Its death, of any cause. A split is not a death. */
    DEATH,
    /** A fixed time, again and again, counted from its birth. */
    EVERY
}
