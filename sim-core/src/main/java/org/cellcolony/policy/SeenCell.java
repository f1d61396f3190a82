package org.cellcolony.policy;

import org.cellcolony.rules.Trait;

/** Another cell in sight. */
public interface SeenCell extends Seen {
    /** The name of its colony. */
    String colony();

    /** The health that it has left. */
    double health();

    /** Whether it is resting after a meal, a blow or its birth. */
    boolean isResting();

    /** The value of one of its traits. */
    double trait(Trait trait);
}
