package org.cellcolony.internal.decision;

import java.util.List;
import java.util.Optional;
import org.cellcolony.internal.scenario.ParameterGenes;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.TickWorkers;
import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Policy;
import org.jspecify.annotations.Nullable;

/** Every cell that is not resting forms an intention. No cell sees another's, so all see the same frozen world. */
public final class DecisionPhase {
    private final WorldState state;
    private final TickWorkers workers;
    private final List<PolicyCaller> callers;
    private final List<SignalWrites> signals;
    private final List<DebugWrites> debug;
    private final DecisionWatch watch;
    private final PoliciesByGenes byGenes;

    private final @Nullable PolicyBatch[] batches;
    private final TickWorkers.Job askPatches = this::askPatches;

    /** Takes a policy and its genes for each colony, and a sight for each worker. */
    public DecisionPhase(
            WorldState state,
            List<Policy> policies,
            List<Optional<ParameterGenes>> genes,
            TickWorkers workers,
            List<Sight> sights,
            DecisionWatch watch) {
        this.watch = watch;
        debug = workers.forEachWorker(worker -> new DebugWrites(state, watch));
        byGenes = new PoliciesByGenes(state.cells, genes);
        this.state = state;
        this.workers = workers;
        signals = workers.forEachWorker(worker -> new SignalWrites(state));

        batches = new PolicyBatch[policies.size()];
        for (int colony = 0; colony < batches.length; colony++) {
            if (policies.get(colony) instanceof BatchPolicy policy) {
                batches[colony] = new PolicyBatch(policy, state, workers, sights.get(0), signals.get(0), debug.get(0));
            }
        }
        callers = workers.forEachWorker(worker -> new PolicyCaller(
                state, policies, byGenes, batches, worker, sights.get(worker), signals.get(worker), debug.get(worker)));
    }

    public void formIntentions() {
        state.bases.tree();

        byGenes.makeRoom();
        try {
            workers.share(state.cells.tree().patchCount(), 1, askPatches);
            callers.get(0).runBatches();
        } finally {
            // What led up to a policy's failure is what its author most wants to see.
            DebugWrites.publish(debug);
            watch.endDecisions();
        }
        SignalWrites.publish(signals);
    }

    private void askPatches(int worker, int first, int end) {
        callers.get(worker).askPatches(first, end);
    }
}
