package org.cellcolony.internal.physics;

import java.util.List;
import java.util.Optional;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.TickWorkers;

/**
 * Every cell walks, and then every overlap is pushed apart at once. A cell works out its own push from a frozen copy
 * of the positions, and sums its contacts in the order of their ranks, so no cell goes first.
 */
final class FastCollisions implements Collisions {
    private final Cells cells;
    private final TickWorkers workers;
    private final DiscTree tree;
    private final TickWorkers.Job walk;
    private final TickWorkers.Job push;

    FastCollisions(WorldState state, Walks walks, TickWorkers workers) {
        this.workers = workers;
        cells = state.cells;
        tree = cells.tree();
        List<Mover> movers = workers.forEachWorker(worker -> new Mover(state, walks));
        walk = (worker, first, end) -> movers.get(worker).walk(first, end);
        List<Pusher> pushers = workers.forEachWorker(worker -> new Pusher(state, walks));
        push = (worker, first, end) -> pushers.get(worker).push(first, end);
    }

    @Override
    public Optional<String> refusal() {
        return Optional.empty();
    }

    @Override
    public void moveAndCollide(double ticks) {
        workers.share(cells.count, Cells.SLOTS_PER_SHARE, walk);
        tree.updateCentres();
        workers.share(tree.patchCount(), 1, push);
        cells.markMoved();
    }
}
