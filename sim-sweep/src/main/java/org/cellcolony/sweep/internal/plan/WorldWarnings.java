package org.cellcolony.sweep.internal.plan;

import java.util.List;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.error.InvalidInputException;

/**
 * The warnings of a scenario's world at its start, for work that plays many games and shows none.
 *
 * @param cells how many were placed to find them
 */
public record WorldWarnings(List<String> sentences, long cells) {
    /** Loads no policy and no rule. A world that cannot be built has no warnings, since its games report that. */
    public static WorldWarnings of(Scenario scenario) {
        WorldBuilder builder = World.builder(ScenarioCode.without(scenario));
        scenario.policies().keySet().forEach(colony -> builder.policy(colony, (cell, next) -> {}));
        try (World world = builder.build()) {
            return new WorldWarnings(world.warnings(), world.population());
        } catch (InvalidInputException cannotBeBuilt) {
            return new WorldWarnings(List.of(), 0);
        }
    }
}
