package org.cellcolony.internal.decision;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.sensing.CellPerception;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Finds;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.TickWorkers;
import org.cellcolony.policy.BatchPolicy;

/** Gathers a colony's cells for a {@link BatchPolicy}, and runs it once for all of them. */
final class PolicyBatch {
    private static final Range STATE_SIZES = Range.whole(0, BatchPolicy.MOST_STATE);

    private final BatchPolicy policy;
    private final WorldState state;
    private final CellPerception perception;
    private final Decision decision;
    private final DebugWrites debug;
    private final IntBinaryOperator byId;
    private final Finds offered;
    private final IntList due = new IntList();
    private float[] observations = {};
    private float[] actions = {};
    private float[] states = {};

    /** Takes the sight and the signals of the thread that steps the world. */
    PolicyBatch(
            BatchPolicy policy,
            WorldState state,
            TickWorkers workers,
            Sight sight,
            SignalWrites signals,
            DebugWrites debug) {
        this.debug = debug;
        this.policy = policy;
        this.state = state;
        perception = new CellPerception(state, sight);
        decision = new Decision(state, sight, signals, debug);
        offered = new Finds(workers);
        byId = state.cells::compareIds;
    }

    boolean isDue() {
        return policy.hasBatchAt(state.tick);
    }

    void offer(int worker, int cell, boolean isResting) {
        if (!isResting || policy.batchesRestingCells()) {
            offered.add(worker, cell);
        }
    }

    void decideAll() {
        if (offered.drainInto(due, byId).isEmpty()) {
            return;
        }
        int observationSize = policy.observationSize();
        int actionSize = policy.actionSize();
        observations = zeros(observations, Math.multiplyExact(due.size(), observationSize));
        actions = zeros(actions, Math.multiplyExact(due.size(), actionSize));
        for (int row = 0; row < due.size(); row++) {
            perception.focusOn(due.get(row));
            CellTrace trace = debug.traceOf(due.get(row));
            policy.observe(trace == null ? perception : trace.watch(perception), observations, row * observationSize);
        }
        decideWithStates();
        for (int row = 0; row < due.size(); row++) {
            perception.focusAgainOn(due.get(row));
            decision.begin(due.get(row));
            CellTrace trace = debug.traceOf(due.get(row));
            if (trace == null) {
                policy.act(perception, actions, row * actionSize, decision);
            } else {
                policy.act(trace.watch(perception), actions, row * actionSize, trace.watch(decision));
            }
            if (!perception.isResting()) {
                debug.replaceNote(due.get(row));
                decision.apply();
            }
        }
    }

    private void decideWithStates() {
        int size = STATE_SIZES.checkInt("stateSize", policy.stateSize());
        states = zeros(states, Math.multiplyExact(due.size(), size));
        for (int row = 0; size > 0 && row < due.size(); row++) {
            state.cells.batchStates.copyTo(due.get(row), states, row * size, size);
        }
        policy.decideAll(due.size(), observations, actions, states);
        for (int row = 0; size > 0 && row < due.size(); row++) {
            state.cells.batchStates.set(due.get(row), states, row * size, size);
        }
    }

    /** What an earlier tick left in the array would be state that no snapshot has. */
    private static float[] zeros(float[] array, int length) {
        if (array.length < length) {
            return new float[Math.addExact(length, length / 2)];
        }
        Arrays.fill(array, 0);
        return array;
    }
}
