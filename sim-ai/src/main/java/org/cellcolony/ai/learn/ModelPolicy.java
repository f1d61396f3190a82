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

    private static final int FIRST_CONTROL = 3;

    /** A float holds whole numbers up to here. */
    private static final int OWNER_MASK = (1 << 24) - 1;

    private static final ActionPlayer.Controls CONTROLS = (cell, control) -> cell.memory(FIRST_CONTROL + control);

    private final Model model;
    private final Layout layout;
    private final Schedule schedule;

    ModelPolicy(Model model, int interval) {
        this.model = model;
        layout = new Layout(model.observer(), model.actionSet());
        schedule = new Schedule(interval);
    }

    /** The last float of a row has a bit for each legal action. */
    @Override
    public int observationSize() {
        return layout.features + 1;
    }

    @Override
    public int actionSize() {
        return layout.actions + layout.controls;
    }

    @Override
    public int stateSize() {
        return model.stateSize();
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
        observations[offset + layout.features] = layout.observe(cell, observations, offset);
    }

    @Override
    public void decideAll(int count, float[] observations, float[] actions) {
        decideAll(count, observations, actions, new float[count * stateSize()]);
    }

    /** Leaves the number of the chosen action at the start of each row. */
    @Override
    public void decideAll(int count, float[] observations, float[] actions, float[] states) {
        int[] legal = new int[count];
        for (int row = 0; row < count; row++) {
            // The model gets the rows without their last floats.
            legal[row] = (int) observations[row * observationSize() + layout.features];
            System.arraycopy(
                    observations, row * observationSize(), observations, row * layout.features, layout.features);
        }
        model.score(count, observations, actions, states);
        for (int row = 0; row < count; row++) {
            actions[row * actionSize()] = layout.best(actions, row * actionSize(), legal[row]);
        }
    }

    @Override
    public void act(Perception cell, float[] actions, int offset, Intention next) {
        if (!cell.isResting()) {
            carryOn(cell, next);
        }
        next.remember(ACTION, actions[offset]);
        next.remember(IS_NEW, 1);
        for (int control = 0; control < layout.controls; control++) {
            next.remember(FIRST_CONTROL + control, Layout.clipped(actions[offset + layout.actions + control]));
        }
        next.remember(OWNER, (float) (cell.id() & OWNER_MASK));
    }

    @Override
    public void carryOn(Perception cell, Intention next) {
        int index = (int) cell.memory(ACTION);
        // After a restore, the memory may be that of another policy.
        if ((long) cell.memory(OWNER) == (cell.id() & OWNER_MASK) && index >= 0 && index < layout.actions) {
            ActionPlayer.follow(layout, index, CONTROLS, cell.memory(IS_NEW) != 0, cell, next);
            next.remember(IS_NEW, 0);
        }
    }
}
