package org.cellcolony.internal.tick;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.policy.BatchPolicy;

/** Gathers a colony's cells for a {@link BatchPolicy}, and runs it once for all of them. */
final class Batch {
    private final BatchPolicy policy;
    private final Senses senses;
    private final Decision decision;
    private final IntBinaryOperator byId;
    private final IntList due = new IntList();
    private float[] observations = {};
    private float[] actions = {};

    Batch(BatchPolicy policy, Cells cells, Senses senses, Decision decision) {
        this.policy = policy;
        this.senses = senses;
        this.decision = decision;
        byId = cells::compareIds;
    }

    /** Takes any cell of the colony that is not obeying an order. */
    void offer(int cell, boolean isResting, long tick) {
        if (policy.hasBatchAt(tick)) {
            if (!isResting || policy.batchesRestingCells()) {
                due.add(cell);
            }
        } else if (!isResting) {
            senses.focusOn(cell);
            decision.begin(cell);
            policy.carryOn(senses, decision);
            decision.apply();
        }
    }

    void decideAll() {
        if (due.isEmpty()) {
            return;
        }
        due.sort(byId);
        int observationSize = policy.observationSize();
        int actionSize = policy.actionSize();
        observations = zeros(observations, Math.multiplyExact(due.size(), observationSize));
        actions = zeros(actions, Math.multiplyExact(due.size(), actionSize));
        for (int row = 0; row < due.size(); row++) {
            senses.focusOn(due.get(row));
            policy.observe(senses, observations, row * observationSize);
        }
        policy.decideAll(due.size(), observations, actions);
        for (int row = 0; row < due.size(); row++) {
            senses.focusAgainOn(due.get(row));
            decision.begin(due.get(row));
            policy.act(senses, actions, row * actionSize, decision);
            if (!senses.isResting()) {
                decision.apply();
            }
        }
        due.clear();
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
