package org.cellcolony.event;

import java.util.Optional;
import org.cellcolony.order.Order;
import org.cellcolony.rules.ImpossibleReason;

/**
 * One thing that happened. Immutable. Events come in the order of the tick's phases, and that order is the same in
 * every run. With a frame for positions, they are enough to animate a world without knowing its rules.
 *
 * <p>Only the library implements this interface, and it may add methods and kinds.
 */
public interface Event {
    /** What happened. Each constant says what the subject, the other entity and the amount are. */
    enum Kind {
        /** A cell appeared. The other is its parent, unless an edit added it. The amount is its health. */
        BORN,
        /** A cell is gone because it split. Its two {@link #BORN} follow. */
        SPLIT,
        /** A cell is gone for a {@link Event#cause()}. */
        DIED,
        /** A cell took a seat at the other, a base. */
        SEATED,
        /** A cell lost its seat at the other, a base, by leaving it or because it ran low. */
        UNSEATED,
        /** A cell ate one unit at the other, a base. Or it ate the other, a cell that it killed, or with no other it took up a field; the amount is then the meals. */
        ATE,
        /** A cell struck the other. The amount is the health that it took. */
        STRUCK,
        /** A cell gained the amount of health, from the other's ability or else by regeneration or an edit. */
        HEALED,
        /** A cell lost the amount of health, to the other's ability or else to the ground or an edit. */
        HARMED,
        /** The other's ability slowed a cell. The amount is the seconds that it lasts. */
        SLOWED,
        /** The other's ability made a cell taunt. The amount is the seconds that it lasts. */
        TAUNTING,
        /** A cell took an objective for its colony. The amount is the objective's place in the world's list. */
        OBJECTIVE_TAKEN,
        /** A base appeared. The amount is its units. */
        FOOD_ADDED,
        /** A meal left a base with less than one unit, which is the amount. */
        FOOD_EMPTIED,
        /** A base is gone, and so are the seats at it. */
        FOOD_GONE,
        /** An {@link Event#order()} was refused for a {@link Event#reason()}: by one cell, or with no subject as a whole. */
        ORDER_REFUSED,
        /**
         * A cell's policy asked for what the rules forbid, for an {@link Event#impossibleReason()}.
         *
         * @since 0.2.0
         */
        IMPOSSIBLE_INTENTION
    }

    /** Why a cell died. */
    enum Cause {
        /** Its health fell to 0. */
        KILLED,
        /** It went unfed for too long. */
        STARVED,
        /** It outlived its lifetime. */
        AGED,
        /** An edit took it out. */
        REMOVED,
        /**
         * Its {@linkplain org.cellcolony.rules.Trait#DEATH_RATE death rate} struck it.
         *
         * @since 0.2.0
         */
        CHANCE
    }

    /** What happened. */
    Kind kind();

    /** The tick in which it happened. The host's edits between two ticks count toward the later one. */
    long tick();

    /** The id of the subject, or 0 if there is none. */
    long id();

    /** The id of the other entity, or 0 if there is none. */
    long otherId();

    /** The subject's colony, if it is a cell. */
    Optional<String> colony();

    /** The subject's species, if it is a cell that has one. */
    Optional<String> species();

    /** The x of the subject's centre at that moment. */
    double x();

    /** The y of the subject's centre at that moment. */
    double y();

    /** The x of the other entity's centre at that moment, or the subject's if there is none. */
    double otherX();

    /** The y of the other entity's centre at that moment, or the subject's if there is none. */
    double otherY();

    /** The subject's radius. */
    double radius();

    /** The quantity that the kind names, or else 0. */
    double amount();

    /** The cause of a death. */
    Optional<Cause> cause();

    /** The order that was refused. */
    Optional<Order> order();

    /** Why the order was refused or the intention was impossible, in words for a person. */
    Optional<String> reason();

    /**
     * Why an intention was impossible.
     *
     * @since 0.2.0
     */
    Optional<ImpossibleReason> impossibleReason();
}
