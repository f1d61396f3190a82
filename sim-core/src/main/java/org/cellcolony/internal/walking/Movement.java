package org.cellcolony.internal.walking;

import java.util.List;
import java.util.Optional;
import org.cellcolony.internal.path.Navigator;
import org.cellcolony.internal.physics.Collisions;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.TickWorkers;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Physics;

/**
 * The phase in which cells walk and collide. Where a walk is more than one straight stride, a long tick is cut into
 * <i>rounds</i> of walking and colliding, so that a crowd moves as it would in short ticks.
 */
public final class Movement {
    static final int MOST_ROUNDS = 32;

    private final WorldState state;
    private final Cells cells;
    private final TickWorkers workers;
    private final Holders holders;
    private final RightOfWay rightOfWay;
    private final Steps steps;
    private final Collisions ofStraightWalks;
    private final Collisions ofSteps;
    private final TickWorkers.Job plan;
    private final TickWorkers.Job aim;
    private final TickWorkers.Job walk;
    private final TickWorkers.Job addHarm;

    private double ticksPerRound;

    /** Takes a sight and a navigator for each worker. */
    public Movement(WorldState state, TickWorkers workers, List<Sight> sights, List<Navigator> navigators) {
        this.state = state;
        this.cells = state.cells;
        this.workers = workers;
        holders = new Holders(state);
        rightOfWay = new RightOfWay(state);
        steps = new Steps(rightOfWay, state.terrain.hasSpecialGround);
        ofStraightWalks = Collisions.of(state, new StraightWalks(state), workers);
        ofSteps = Collisions.of(state, steps, workers);
        List<WaypointPlanner> planners =
                workers.forEachWorker(worker -> new WaypointPlanner(state, sights.get(worker), navigators.get(worker)));
        List<Walker> walkers = workers.forEachWorker(
                worker -> new Walker(state, steps, rightOfWay, holders, sights.get(worker), planners.get(worker)));
        plan = (worker, first, end) -> planners.get(worker).findWays(first, end);
        aim = (worker, first, end) -> walkers.get(worker).aim(first, end);
        DiscTree tree = cells.tree();
        walk = (worker, first, end) -> {
            for (int patch = first; patch < end; patch++) {
                walkers.get(worker).walk(tree, tree.patch(patch), ticksPerRound);
            }
        };
        addHarm = (worker, first, end) -> walkers.get(worker).addHarmOfLastSteps(first, end);
    }

    /** Why the physics could not step the world as it is now, if there is a reason. */
    public Optional<String> refusal() {
        return ofSteps.refusal();
    }

    /** Gives every walking cell a waypoint, in a world where the straight way is not always the best. */
    public void findWays() {
        if (!state.terrain.isPlain()) {
            workers.share(cells.count, Cells.SLOTS_PER_SHARE, plan);
        }
    }

    public void walkAndCollide() {
        holders.find();
        if (state.terrain.isPlain() && holders.count() == 0) {
            ofStraightWalks.moveAndCollide(1);
            return;
        }
        steps.beginTick(cells.count, cells.capacity());
        rightOfWay.beginTick();
        int rounds = rounds();
        ticksPerRound = 1.0 / rounds;
        for (int round = 0; round < rounds; round++) {
            int patches = cells.tree().patchCount();
            holders.index();
            if (state.terrain.hasWalls() || holders.count() > 0) {
                workers.share(cells.count, Cells.SLOTS_PER_SHARE, aim);
            }
            workers.share(patches, 1, walk);
            cells.markMoved();
            ofSteps.moveAndCollide(ticksPerRound);
            if (state.terrain.hasSpecialGround) {
                workers.share(cells.count, Cells.SLOTS_PER_SHARE, addHarm);
            }
        }
    }

    /** The health that the ground took from a cell in this tick. Only for a world with special ground. */
    public double harmTo(int cell) {
        return steps.harm[cell];
    }

    /**
     * Enough for a radius a round: of every walker in {@code rigid}, whose solver has to see each step, and of the
     * average cell in {@code fast}, where a few quick cells must not make the tick dear for all.
     */
    private int rounds() {
        boolean isRigid = state.arena.physics() == Physics.RIGID;
        if (!isRigid && !state.terrain.hasWalls()) {
            return 1;
        }
        long total = 0;
        int most = 1;
        for (int cell = 0; cell < cells.count; cell++) {
            Traits traits = cells.traits[cell];
            boolean isQuick = traits.stride > traits.radius && cells.activity(cell) != Activity.IDLE;
            int own = isQuick ? (int) Math.min(MOST_ROUNDS, Math.ceil(traits.stride / traits.radius)) : 1;
            total += own;
            most = Math.max(most, own);
        }
        return isRigid || most == 1 ? most : (int) ((total + cells.count / 2) / cells.count);
    }
}
