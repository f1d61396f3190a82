package org.cellcolony.internal.decision;

import java.util.List;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.sensing.CellPerception;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.TreeNode;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.jspecify.annotations.Nullable;

/** Puts cells before their policies, and names the policy that fails. One per thread. */
final class PolicyCaller {
    private final WorldState state;
    private final Cells cells;
    private final Policy[] policies;
    private final PoliciesByGenes byGenes;
    private final @Nullable PolicyBatch[] batches;
    private final int worker;
    private final Sight sight;
    private final CellPerception perception;
    private final Decision decision;
    private final DebugWrites debug;
    private final OrderFollower orderFollower;

    /** The colony whose policy was called last. */
    private int asked;

    PolicyCaller(
            WorldState state,
            List<Policy> policies,
            PoliciesByGenes byGenes,
            @Nullable PolicyBatch[] batches,
            int worker,
            Sight sight,
            SignalWrites signals,
            DebugWrites debug) {
        this.debug = debug;
        this.state = state;
        this.cells = state.cells;
        this.policies = policies.toArray(Policy[]::new);
        this.batches = batches;
        this.worker = worker;
        this.sight = sight;
        perception = new CellPerception(state, sight);
        decision = new Decision(state, sight, signals, debug);
        this.byGenes = byGenes;
        orderFollower = new OrderFollower(state, sight, decision);
    }

    void askPatches(int first, int end) {
        try {
            for (int patch = first; patch < end; patch++) {
                askPatch(cells.tree(), patch);
            }
        } catch (OutOfMemoryError shortage) {
            throw shortage;
        } catch (Throwable e) {
            throw failure(e);
        } finally {
            sight.focusOnPatch(null);
        }
    }

    private void askPatch(DiscTree tree, int patch) {
        sight.focusOnPatch(tree.patch(patch));
        // Neighbours of one colony go one after another, so that they can share their search for enemies.
        for (long colonies = tree.patch(patch).groups; colonies != 0; colonies &= colonies - 1) {
            int colony = Long.numberOfTrailingZeros(colonies);
            for (int index = tree.firstLeafOf(patch); index < tree.firstLeafOf(patch + 1); index++) {
                TreeNode leaf = tree.leaf(index);
                if ((leaf.groups & 1L << colony) != 0) {
                    sight.focusOnLeaf(leaf);
                    askColony(colony, tree, leaf);
                }
            }
        }
    }

    private void askColony(int colony, DiscTree tree, TreeNode leaf) {
        asked = colony;
        PolicyBatch batch = batches[colony];
        if (batch != null && batch.isDue()) {
            offerColony(batch, tree, leaf);
            return;
        }
        boolean mayHaveOrders = cells.standingOrders.mayHaveAny();
        boolean hasGenes = byGenes.serves(colony);
        for (long due = awakeEntries(tree, leaf); due != 0; due &= due - 1) {
            int cell = tree.item(leaf.first + Long.numberOfTrailingZeros(due));
            if (!mayHaveOrders || !orderFollower.follow(cell)) {
                ask(hasGenes ? byGenes.of(cell) : policies[colony], cell);
            }
        }
    }

    /** A bit for each of the leaf's cells that is of the colony and not resting. A branch for each would be guessed wrong. */
    private long awakeEntries(DiscTree tree, TreeNode leaf) {
        long awake = 0;
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            int cell = tree.item(entry);
            long sign = ((cells.colony[cell] ^ asked) - 1L) & (cells.wakeTick[cell] - state.tick - 1);
            awake |= sign >>> 63 << (entry - leaf.first);
        }
        return awake;
    }

    private void offerColony(PolicyBatch batch, DiscTree tree, TreeNode leaf) {
        for (int entry = leaf.first; entry < leaf.end; entry++) {
            int cell = tree.item(entry);
            if (cells.colony[cell] == asked && (state.isResting(cell) || !orderFollower.follow(cell))) {
                batch.offer(worker, cell, state.isResting(cell));
            }
        }
    }

    private void ask(Policy policy, int cell) {
        perception.focusOn(cell);
        decision.begin(cell);
        CellTrace trace = debug.traceOf(cell);
        if (trace == null) {
            ask(policy, cell, perception, decision);
        } else {
            ask(policy, cell, trace.watch(perception), trace.watch(decision));
        }
        decision.apply();
    }

    private void ask(Policy policy, int cell, Perception seen, Intention next) {
        if (batches[asked] == null) {
            debug.replaceNote(cell);
            policy.decide(seen, next);
        } else {
            ((BatchPolicy) policy).carryOn(seen, next);
        }
    }

    void runBatches() {
        try {
            sight.focusOnPatch(cells.count == 0 ? null : cells.tree().root());
            for (asked = 0; asked < batches.length; asked++) {
                PolicyBatch batch = batches[asked];
                if (batch != null) {
                    batch.decideAll();
                }
            }
        } catch (OutOfMemoryError shortage) {
            throw shortage;
        } catch (Throwable e) {
            throw failure(e);
        } finally {
            sight.focusOnPatch(null);
        }
    }

    private SimulationException failure(Throwable cause) {
        Policy policy = policies[asked];
        String name = policy.spec()
                .map(PolicySpec::name)
                .orElse(policy.getClass().getName().replaceFirst("\\$\\$Lambda.*", " (a lambda)"));
        String what = "the policy '" + name + "' of colony '" + state.colonyName(asked) + "' failed";
        return new SimulationException(what, state.tick, state.seed, state.colonyName(asked), cause);
    }
}
