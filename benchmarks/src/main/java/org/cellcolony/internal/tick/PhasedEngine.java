package org.cellcolony.internal.tick;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.cellcolony.Scenario;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.state.StateHash;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.Policy;
import org.jspecify.annotations.NullMarked;

/** Opens the engine's phases to the benchmark. A test checks that they add up to {@link Engine#step}. */
@NullMarked
public final class PhasedEngine {
    private final WorldState state;
    private final Map<String, Runnable> phases = new LinkedHashMap<>();

    /** Gives every colony the same policy. The scenario must have no schedule and no rules. */
    public PhasedEngine(Scenario scenario, Policy policy) {
        Blueprint blueprint =
                ScenarioReader.read(DocumentParser.parse(scenario.toJson(), "scenario"), PolicyCatalog.EMPTY);
        Engine engine = Engine.start(
                blueprint, Collections.nCopies(blueprint.colonies().size(), policy), PolicyCatalog.EMPTY, 1);
        TickPhases parts = engine.phases();
        state = engine.state();
        phases.put("food", () -> {
            engine.beginTick();
            parts.dispatcher.apply();
            parts.food.regrow();
        });
        phases.put("lives", parts.lives::ageAndSplit);
        phases.put("index", engine::indexCells);
        phases.put("seats", () -> {
            parts.seats.assign();
            parts.objectives.capture();
        });
        phases.put("minds", parts.decisions::formIntentions);
        phases.put("actions", () -> {
            parts.actions.feedAndFight();
            parts.abilities.act();
        });
        phases.put("paths", parts.movement::findWays);
        phases.put("physics", () -> {
            engine.move();
            engine.endTick();
        });
    }

    /** The phases of one tick, in order. */
    public Map<String, Runnable> phases() {
        return phases;
    }

    public double seconds() {
        return state.arena.seconds(state.tick);
    }

    public int population() {
        return state.cells.count;
    }

    public long hash() {
        return StateHash.of(state);
    }
}
