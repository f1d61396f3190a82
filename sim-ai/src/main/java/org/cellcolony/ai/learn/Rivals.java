package org.cellcolony.ai.learn;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.Colony;
import org.cellcolony.Scenario;
import org.cellcolony.WorldView;

/** The colonies that a learner plays against: all of other teams that can win. */
final class Rivals {
    private Rivals() {}

    static Stream<Colony> of(WorldView world, String colony) {
        return world.colonies().stream()
                .filter(other -> !other.isNeutral()
                        && !other.team().equals(world.colony(colony).team()));
    }

    static List<String> names(Scenario scenario, String colony) {
        return scenario.contenders().stream()
                .filter(other -> !scenario.teamOf(other).equals(scenario.teamOf(colony)))
                .toList();
    }

    static int population(WorldView world, String colony) {
        return of(world, colony).mapToInt(Colony::population).sum();
    }
}
