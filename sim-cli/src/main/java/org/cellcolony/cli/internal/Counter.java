package org.cellcolony.cli.internal;

import org.cellcolony.Colony;

/** The numbers that every report gives for a colony, in their order. */
public enum Counter {
    POPULATION,
    BIRTHS,
    MEALS,
    STARVED,
    AGED,
    KILLED;

    public long of(Colony colony) {
        return switch (this) {
            case POPULATION -> colony.population();
            case BIRTHS -> colony.births();
            case MEALS -> colony.meals();
            case STARVED -> colony.starved();
            case AGED -> colony.aged();
            case KILLED -> colony.killed();
        };
    }
}
