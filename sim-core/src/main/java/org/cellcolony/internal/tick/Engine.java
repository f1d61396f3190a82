package org.cellcolony.internal.tick;

import java.util.List;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.path.Navigator;
import org.cellcolony.internal.physics.Collisions;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.Policy;

/** Steps a world. The phases are visible to the package so that the benchmark can time each. */
public final class Engine {
    /** Cells drift slowly, so storage that was sorted by place stays good for this many ticks. */
    private static final int SORT_EVERY_TICKS = 64;

    private final WorldState state;
    private final List<Policy> policies;
    private final Editor editor;
    final Commands commands;
    final Pantry food;
    final Lives lives;
    final Seats seats;
    final Minds minds;
    final Actions actions;
    final Abilities abilities;
    final Objectives objectives;
    final Steering steering;
    final Collisions physics;

    /** Takes one policy for each colony. */
    public Engine(WorldState state, List<Policy> policies) {
        this.state = state;
        this.policies = List.copyOf(policies);
        Navigator navigator = new Navigator(state.land);
        Sight sight = new Sight(state, navigator);
        abilities = new Abilities(state, sight);
        objectives = new Objectives(state, sight);
        steering = new Steering(state, sight, navigator);
        editor = new Editor(state);
        commands = new Commands(state, sight);
        food = new Pantry(state);
        lives = new Lives(state, sight, abilities);
        seats = new Seats(state, sight);
        minds = new Minds(state, policies, sight);
        actions = new Actions(state, new Blows(state, sight, abilities), abilities);
        physics = Collisions.of(state, new Walking(state));
    }

    /** An engine for a new world, filled as its blueprint says. */
    public static Engine start(Blueprint blueprint, List<Policy> policies) {
        WorldState state = new WorldState(blueprint, blueprint.seed());
        new Settlement(state).populate();
        Engine engine = new Engine(state, policies);
        engine.physics.refusal().ifPresent(reason -> {
            throw new InvalidInputException(reason);
        });
        return engine;
    }

    public void step() {
        beginTick();
        commands.apply();
        food.regrow();
        lives.ageAndSplit();
        indexCells();
        seats.assign();
        objectives.capture();
        minds.formIntentions();
        actions.feedAndFight();
        abilities.act();
        steering.findWays();
        physics.moveAndCollide();
        endTick();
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

    public Editor editor() {
        return editor;
    }
}
