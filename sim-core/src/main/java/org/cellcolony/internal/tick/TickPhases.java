package org.cellcolony.internal.tick;

import java.util.List;
import org.cellcolony.internal.decision.BlockedMoves;
import org.cellcolony.internal.decision.DecisionPhase;
import org.cellcolony.internal.decision.DecisionWatch;
import org.cellcolony.internal.decision.OrderDispatcher;
import org.cellcolony.internal.edit.ColonyEdits;
import org.cellcolony.internal.path.Navigator;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.TickWorkers;
import org.cellcolony.internal.walking.Movement;

/**
 * The phases of a tick, with their scratch. Each may rely on the terrain, the colonies and their policies as they were
 * when it was made, so after an edit of those the engine makes new ones.
 */
final class TickPhases {
    /** That of the world when these were made. */
    final Blueprint blueprint;

    final Sight sight;
    final OrderDispatcher dispatcher;
    final FoodRegrowth food;
    final Lives lives;
    final Seats seats;
    final DecisionPhase decisions;
    final Actions actions;
    final Abilities abilities;
    final Objectives objectives;
    final Movement movement;
    final BlockedMoves blockedMoves;
    final HarmfulGround ground;
    final FieldPhase fields;

    /** What the threads do not share is done by the first, with its own scratch. */
    TickPhases(
            WorldState state,
            ColonyEdits colonies,
            TickWorkers workers,
            List<Navigator> navigators,
            FieldSpread[] spreads,
            DecisionWatch watch) {
        blueprint = state.blueprint;
        List<Sight> sights = workers.forEachWorker(worker -> new Sight(state, navigators.get(worker)));
        sight = sights.get(0);
        abilities = new Abilities(state, sight);
        objectives = new Objectives(state, sight);
        dispatcher = new OrderDispatcher(state, sight);
        food = new FoodRegrowth(state);
        lives = new Lives(state, workers, sights, abilities);
        seats = new Seats(state, workers, sight);

        decisions = new DecisionPhase(state, colonies.players(), colonies.genes(), workers, sights, watch);
        Meals meals = new Meals(state, abilities);
        Kills kills = new Kills(state, meals);
        fields = new FieldPhase(state, workers, meals, spreads);
        List<Blows> blows = workers.forEachWorker(worker -> new Blows(state, sights.get(worker), abilities, kills));
        actions = new Actions(state, workers, blows, meals, kills);
        movement = new Movement(state, workers, sights, navigators);
        blockedMoves = new BlockedMoves(state);
        ground = new HarmfulGround(state, movement);
    }
}
