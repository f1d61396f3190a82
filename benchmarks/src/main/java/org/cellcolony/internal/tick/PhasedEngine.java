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

    /** Gives every colony the same policy. */
    public PhasedEngine(Scenario scenario, Policy policy) {
        Blueprint blueprint =
                ScenarioReader.read(DocumentParser.parse(scenario.toJson(), "scenario"), PolicyCatalog.EMPTY);
        Engine engine =
                Engine.start(blueprint, Collections.nCopies(blueprint.colonies().size(), policy), 1);
        state = engine.state();
        phases.put("food", () -> {
            engine.beginTick();
            engine.dispatcher.apply();
            engine.food.regrow();
        });
        phases.put("lives", engine.lives::ageAndSplit);
        phases.put("index", engine::indexCells);
        phases.put("seats", () -> {
            engine.seats.assign();
            engine.objectives.capture();
        });
        phases.put("minds", engine.decisions::formIntentions);
        phases.put("actions", () -> {
            engine.actions.feedAndFight();
            engine.abilities.act();
        });
        phases.put("paths", engine.movement::findWays);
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
