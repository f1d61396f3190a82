package org.cellcolony.rules;

/**
 * Why the rules forbid what a policy asked for. A later release may add reasons.
 *
 * @since 0.2.0
 */
public enum ImpossibleReason {
    /** It asked to eat, and has no seat at a base. */
    EAT_WITHOUT_SEAT("eat with no seat at a base"),
    /** It asked to eat, and its {@link Trait#FEED_INTERVAL} has not passed. */
    EAT_TOO_SOON("eat before feedInterval has passed"),
    /** It asked to patrol, and has no seat at a base. */
    PATROL_WITHOUT_SEAT("patrol with no seat at a base"),
    /** It asked to walk to a base that it does not see. */
    BASE_OUT_OF_SIGHT("walk to a base that is out of sight or gone"),
    /** It asked for a walk with a number that is not finite. */
    WALK_NOT_FINITE("walk with a number that is NaN or infinite"),
    /** It asked for a walk with an arrival distance below 0. */
    NEGATIVE_ARRIVAL("walk with a negative arrival distance"),
    /** It asked to attack an id that no living cell has. */
    TARGET_GONE("attack a cell that does not exist"),
    /** It asked to attack itself, an ally, or a cell that is not its prey. */
    TARGET_NOT_ENEMY("attack a cell that is no enemy"),
    /** It asked to attack an enemy that it does not see. */
    TARGET_OUT_OF_SIGHT("attack an enemy that is out of sight");

    private final String description;

    ImpossibleReason(String description) {
        this.description = description;
    }

    /** What was asked, in words for a person. */
    public String description() {
        return description;
    }
}
