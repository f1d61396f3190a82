package org.cellcolony.ai.internal.guard;

import org.cellcolony.ai.internal.PolicyFields;
import org.cellcolony.internal.document.Range;
import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;

/** Gives each call of a batch policy a budget, and {@link #decideAll} one for each of its cells. */
final class GuardedBatch implements BatchPolicy, PolicyFields.Wrapper {
    /** The world allocates the rows, for every cell. */
    private static final int LONGEST_ROW = 4096;

    private final BatchPolicy policy;
    private final GuardedCopy copy;
    private final int observationSize;
    private final int actionSize;
    private final int stateSize;
    private final boolean batchesRestingCells;

    /** Calls the policy, so only under a meter. */
    GuardedBatch(BatchPolicy policy, GuardedCopy copy) {
        this.policy = policy;
        this.copy = copy;
        observationSize = Range.whole(0, LONGEST_ROW).checkInt("observationSize", policy.observationSize());
        actionSize = Range.whole(0, LONGEST_ROW).checkInt("actionSize", policy.actionSize());
        stateSize = Range.whole(0, MOST_STATE).checkInt("stateSize", policy.stateSize());
        batchesRestingCells = policy.batchesRestingCells();
    }

    @Override
    public Object wrapped() {
        return policy;
    }

    @Override
    public int observationSize() {
        return observationSize;
    }

    @Override
    public int actionSize() {
        return actionSize;
    }

    @Override
    public boolean batchesRestingCells() {
        return batchesRestingCells;
    }

    @Override
    public boolean hasBatchAt(long tick) {
        Meter meter = copy.start(1);
        try {
            return policy.hasBatchAt(tick);
        } catch (Throwable e) {
            throw copy.faultOf(e, meter, 1);
        }
    }

    @Override
    public void observe(Perception cell, float[] observations, int offset) {
        copy.run(policy, 1, () -> policy.observe(cell, observations, offset));
    }

    @Override
    public void decideAll(int count, float[] observations, float[] actions) {
        copy.run(policy, Math.max(1, count), () -> policy.decideAll(count, observations, actions));
    }

    @Override
    public int stateSize() {
        return stateSize;
    }

    @Override
    public void decideAll(int count, float[] observations, float[] actions, float[] states) {
        copy.run(policy, Math.max(1, count), () -> policy.decideAll(count, observations, actions, states));
    }

    @Override
    public void act(Perception cell, float[] actions, int offset, Intention next) {
        copy.run(policy, 1, () -> policy.act(cell, actions, offset, next));
    }

    @Override
    public void carryOn(Perception cell, Intention next) {
        copy.run(policy, 1, () -> policy.carryOn(cell, next));
    }
}
