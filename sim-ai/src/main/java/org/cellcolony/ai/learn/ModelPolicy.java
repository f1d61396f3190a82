package org.cellcolony.ai.learn;

import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;

/** Plays a model. A cell's standing action lies in its memory, so it goes into snapshots. */
final class ModelPolicy implements BatchPolicy {
    private static final int ACTION = 0;
    private static final int IS_NEW = 1;

    /** Daughters inherit memory, but must wait for a decision of their own, as in an environment. */
    private static final int OWNER = 2;

    /** A float holds whole numbers up to here. */
    private static final int OWNER_MASK = (1 << 24) - 1;

    private final Model model;
    private final Schedule schedule;

    ModelPolicy(Model model, int interval) {
        this.model = model;
        schedule = new Schedule(interval);
    }

    @Override
    public int observationSize() {
        return Observation.SIZE;
    }

    @Override
    public int actionSize() {
        return Action.COUNT;
    }

    @Override
    public boolean hasBatchAt(long tick) {
        return schedule.observesAt(tick);
    }

    @Override
    public boolean batchesRestingCells() {
        return true;
    }

    @Override
    public void observe(Perception cell, float[] observations, int offset) {
        Observation.write(cell, observations, offset);
    }

    /** Leaves the number of the chosen action at the start of each row. */
    @Override
    public void decideAll(int count, float[] observations, float[] actions) {
        model.score(count, observations, actions);
        for (int row = 0; row < count; row++) {
            Action best = Action.best(actions, row * Action.COUNT, observations, row * Observation.SIZE);
            actions[row * Action.COUNT] = best.index();
        }
    }

    @Override
    public void act(Perception cell, float[] actions, int offset, Intention next) {
        if (!cell.isResting()) {
            carryOn(cell, next);
        }
        next.remember(ACTION, actions[offset]);
        next.remember(IS_NEW, 1);
        next.remember(OWNER, (float) (cell.id() & OWNER_MASK));
    }

    @Override
    public void carryOn(Perception cell, Intention next) {
        int index = (int) cell.memory(ACTION);
        // After a restore, the memory may be that of another policy.
        if ((long) cell.memory(OWNER) == (cell.id() & OWNER_MASK) && index >= 0 && index < Action.COUNT) {
            ActionPlayer.follow(Action.of(index), cell.memory(IS_NEW) != 0, cell, next);
            next.remember(IS_NEW, 0);
        }
    }
}
