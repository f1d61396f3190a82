package org.cellcolony.internal.tick;

import java.util.List;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.decision.BlockedMoves;
import org.cellcolony.internal.decision.DecisionPhase;
import org.cellcolony.internal.decision.OrderDispatcher;
import org.cellcolony.internal.path.Navigator;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.TickWorkers;
import org.cellcolony.internal.walking.Movement;
import org.cellcolony.policy.Policy;

/** Steps a world. The phases are visible to the package so that the benchmark can time each. */
public final class Engine {
    /** Cells drift slowly, so storage that was sorted by place stays good for this many ticks. */
    private static final int SORT_EVERY_TICKS = 16;

    private final WorldState state;
    private final List<Policy> policies;
    private final Editor editor;
    private final TickWorkers workers;
    final OrderDispatcher dispatcher;
    final FoodRegrowth food;
    final Lives lives;
    final Seats seats;
    final DecisionPhase decisions;
    final Actions actions;
    final Abilities abilities;
    final Objectives objectives;
    final Movement movement;
    private final BlockedMoves blockedMoves;
    private final HarmfulGround ground;

    /** Takes one policy for each colony. What the threads do not share is done by the first, with its own scratch. */
    public Engine(WorldState state, List<Policy> policies, int threads) {
        this.state = state;
        this.policies = List.copyOf(policies);
        workers = new TickWorkers(threads);
        List<Navigator> navigators = workers.forEachWorker(worker -> new Navigator(state.terrain));
        List<Sight> sights = workers.forEachWorker(worker -> new Sight(state, navigators.get(worker)));
        Sight sight = sights.get(0);
        abilities = new Abilities(state, sight);
        objectives = new Objectives(state, sight);
        editor = new Editor(state);
        dispatcher = new OrderDispatcher(state, sight);
        food = new FoodRegrowth(state);
        lives = new Lives(state, workers, sights, abilities);
        seats = new Seats(state, workers, sight);
        decisions = new DecisionPhase(state, policies, workers, sights);
        actions = new Actions(
                state,
                workers,
                workers.forEachWorker(worker -> new Blows(state, sights.get(worker), abilities)),
                abilities);
        movement = new Movement(state, workers, sights, navigators);
        blockedMoves = new BlockedMoves(state);
        ground = new HarmfulGround(state, movement);
        state.cells.tree().buildWith(workers);
        state.bases.tree().buildWith(workers);
    }

    /** An engine for a new world, filled as its blueprint says. */
    public static Engine start(Blueprint blueprint, List<Policy> policies, int threads) {
        WorldState state = new WorldState(blueprint, blueprint.seed());
        new InitialPlacement(state).populate();
        Engine engine = new Engine(state, policies, threads);
        engine.movement.refusal().ifPresent(reason -> {
            throw new InvalidInputException(reason);
        });
        return engine;
    }

    public void step() {
        beginTick();
        dispatcher.apply();
        food.regrow();
        lives.ageAndSplit();
        indexCells();
        seats.assign();
        objectives.capture();
        decisions.formIntentions();
        actions.feedAndFight();
        abilities.act();
        movement.findWays();
        move();
        endTick();
    }

    void move() {
        blockedMoves.noteStarts();
        movement.walkAndCollide();
        blockedMoves.finish();
        ground.harm();
    }

    void beginTick() {
        state.turnTo(state.tick + 1);
        state.events.setBetweenTicks(false);
    }

    void endTick() {
        state.events.setBetweenTicks(true);
        editor.replayDueEdits();
    }

    /** From here to the end of the tick, slots stay as they are. */
    void indexCells() {
        state.cellSteps += state.cells.count;
        state.cells.tree();

        if (state.tick % SORT_EVERY_TICKS == 1) {
            state.cells.sortByPlace();
        }
    }

    public WorldState state() {
        return state;
    }

    public List<Policy> policies() {
        return policies;
    }

    public TickWorkers workers() {
        return workers;
    }

    public Editor editor() {
        return editor;
    }
}
