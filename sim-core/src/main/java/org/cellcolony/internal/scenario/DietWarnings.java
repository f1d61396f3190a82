package org.cellcolony.internal.scenario;

import java.util.stream.Stream;

/** Finds the tables of prey that can have no effect. */
final class DietWarnings {
    private DietWarnings() {}

    /** Species that are meant as hunter and hunted are easily put in one colony. */
    static Stream<String> of(Blueprint blueprint) {
        boolean hasHunters = blueprint
                .natures()
                .map(nature -> nature.diet().prey())
                .anyMatch(prey -> prey != null && !prey.isEmpty());
        return hasHunters
                        && blueprint.additions().teams().size() == 1
                        && blueprint.additions().scheduledColonies().isEmpty()
                ? Stream.of(
                        "all cells are allies, and no ally is ever prey; put hunters and prey in colonies of different teams")
                : Stream.empty();
    }
}
