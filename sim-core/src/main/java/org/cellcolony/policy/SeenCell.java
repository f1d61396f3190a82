package org.cellcolony.policy;

import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** Another cell in sight. */
public interface SeenCell extends Seen {
    /** The name of its colony. */
    String colony();

    /** The name of its species, if it has one. */
    @Nullable
    String species();

    /** Whether its colony is neutral. Such a cell is an enemy like any other. */
    boolean isNeutral();

    /** Whether an ability is slowing it. */
    boolean isSlowed();

    /** Whether attackers that have it in reach must strike it first. */
    boolean isTaunting();

    /** The health that it has left. */
    double health();

    /** Whether it is resting after a meal, a blow or its birth. */
    boolean isResting();

    /** The value of one of its traits. */
    double trait(Trait trait);

    /**
     * The value of one of its variables.
     *
     * @since 0.2.0
     */
    double variable(String name);

    /**
     * The number that it {@linkplain Intention#show shows}, to allies and enemies alike.
     *
     * @since 0.2.0
     */
    double signal();
}
