package org.cellcolony.internal.tick;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.decision.DecisionWatch;
import org.cellcolony.internal.edit.Editor;
import org.cellcolony.internal.edit.GeneValues;
import org.cellcolony.internal.edit.InitialPlacement;
import org.cellcolony.internal.path.Navigator;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.GeneCheck;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.tick.PhaseTimes.Phase;
import org.cellcolony.internal.util.TickWorkers;
import org.cellcolony.policy.Policy;
import org.jspecify.annotations.Nullable;

/** Steps a world. */
public final class Engine {
    /** Cells drift slowly, so storage that was sorted by place stays good for this many ticks. */
    private static final int SORT_EVERY_TICKS = 16;

    private final WorldState state;
    private final Editor editor;
    private final TickWorkers workers;
    private final DecisionWatch watch;

    /** One for each worker. Their searches are dear, so they outlive the phases unless the terrain changes. */
    private List<Navigator> navigators;

    /** One for each field. They too last as long as the terrain. */
    private FieldSpread[] spreads;

    private TickPhases current;
    private @Nullable PhaseTimes times;

    /** Takes one policy for each colony, and the catalog from which edits get others. */
    public Engine(WorldState state, List<Policy> policies, PolicyCatalog catalog, int threads) {
        this.state = state;
        editor = new Editor(state, policies, catalog);
        workers = new TickWorkers(threads);
        watch = new DecisionWatch(state);
        navigators = workers.forEachWorker(worker -> new Navigator(state.terrain));
        spreads = makeSpreads();
        current = new TickPhases(state, editor.colonies, workers, navigators, spreads, watch);
        state.cells.tree().buildWith(workers);
        state.bases.tree().buildWith(workers);
    }

    /** An engine for a new world, filled as its blueprint says. */
    public static Engine start(Blueprint blueprint, List<Policy> policies, PolicyCatalog catalog, int threads) {
        WorldState state = new WorldState(blueprint, blueprint.seed());
        for (int colony = 0; colony < policies.size(); colony++) {
            GeneCheck.checkPlayed(
                    blueprint.colonies().get(colony),
                    policies.get(colony),
                    blueprint.variables().ofCell(),
                    catalog::knowsParameter);
        }
        GeneValues.setStarts(state, policies);
        InitialPlacement.populate(state);
        Engine engine = new Engine(state, policies, catalog, threads);
        engine.editor.makeScheduled();
        engine.phases().movement.refusal().ifPresent(reason -> {
            throw new InvalidInputException(reason);
        });
        return engine;
    }

    /** Takes what runs the user's rules. */
    public void step(Runnable rules) {
        long stepsBefore = state.cellSteps;
        beginTick();
        TickPhases phases = phases();
        phases.dispatcher.apply();
        end(Phase.ORDERS);
        phases.food.regrow();
        end(Phase.FOOD);
        phases.lives.ageAndSplit();
        end(Phase.LIVES);
        indexCells();
        end(Phase.INDEX);
        phases.seats.assign();
        phases.objectives.capture();
        end(Phase.SEATS);
        phases.decisions.formIntentions();
        end(Phase.MINDS);
        phases.actions.feedAndFight();
        end(Phase.ACTIONS);
        phases.fields.run();
        end(Phase.FIELDS);
        phases.abilities.act();
        end(Phase.ACTIONS);
        phases.movement.findWays();
        end(Phase.PATHS);
        move();
        end(Phase.PHYSICS);
        editor.makeScheduled();
        rules.run();
        endTick(state.cellSteps - stepsBefore);
    }

    /** Has the ticks that follow timed, or with null not. */
    public void timeWith(@Nullable PhaseTimes newTimes) {
        times = newTimes;
    }

    private void end(Phase phase) {
        if (times != null) {
            times.end(phase);
        }
    }

    /** Those for the world as it is now. */
    @SuppressWarnings("ReferenceEquality") // An edit of a policy alone may leave an equal blueprint.
    private TickPhases phases() {
        if (current.blueprint != state.blueprint) {
            if (!current.blueprint.terrain().equals(state.terrain)) {
                navigators = workers.forEachWorker(worker -> new Navigator(state.terrain));
                spreads = makeSpreads();
            }
            current = new TickPhases(state, editor.colonies, workers, navigators, spreads, watch);
        }
        return current;
    }

    private FieldSpread[] makeSpreads() {
        return Stream.of(state.fields)
                .map(field -> new FieldSpread(field, state.arena, workers))
                .toArray(FieldSpread[]::new);
    }

    private void move() {
        current.blockedMoves.noteStarts();
        current.movement.walkAndCollide();
        current.blockedMoves.finish();
        current.ground.harm();
    }

    private void beginTick() {
        if (times != null) {
            times.beginTick();
        }
        state.events.beginTick();
        state.turnTo(state.tick + 1);
    }

    private void endTick(long cells) {
        state.events.endTick();
        editor.makeLogged();
        if (times != null) {
            times.end(Phase.RULES);
            times.endTick(cells);
        }
    }

    /** From here until the cells have moved, slots stay as they are. */
    private void indexCells() {
        state.cellSteps += state.cells.count;
        state.cells.tree();
        if (state.tick % SORT_EVERY_TICKS == 1) {
            state.cells.sortByPlace();
        }
    }

    /** For the thread that steps the world, while no phase is under way. */
    public Sight sight() {
        return phases().sight;
    }

    public WorldState state() {
        return state;
    }

    public List<Policy> policies() {
        return editor.colonies.policies();
    }

    public TickWorkers workers() {
        return workers;
    }

    public DecisionWatch watch() {
        return watch;
    }

    public Editor editor() {
        return editor;
    }
}
