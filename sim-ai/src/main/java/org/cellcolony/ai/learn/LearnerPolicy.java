package org.cellcolony.ai.learn;

import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;

/** The policy of a learning colony in one world: it shows cells in their slots, and follows the slots' actions. */
final class LearnerPolicy implements BatchPolicy {
    private final Layout layout;
    private final Slots slots;
    private final Policy fallback;
    private final int firstSlot;
    private final int[] actions;
    private final float[] controls;
    private final ActionPlayer.Controls controlsOfCell;
    private final boolean[] isNew;
    private long observedTick;

    LearnerPolicy(Layout layout, Slots slots, int firstSlot, int slotCount, Policy fallback) {
        this.layout = layout;
        this.slots = slots;
        this.firstSlot = firstSlot;
        this.fallback = fallback;
        actions = new int[slotCount];
        controls = new float[slotCount * layout.controls];
        controlsOfCell = (cell, control) -> controls[(slots.slotOf(cell.id()) - firstSlot) * layout.controls + control];
        isNew = new boolean[slotCount];
    }

    /** Takes a slot's action and controls from the buffers. One that is not legal counts as staying. */
    void assign(int slot, Buffers buffers) {
        int action = buffers.actions().get(slot);
        boolean isLegal = buffers.legalActions().get(slot * layout.actions + action) != 0;
        actions[slot - firstSlot] = isLegal ? action : Action.STAY.index();
        isNew[slot - firstSlot] = true;
        for (int control = 0; control < layout.controls; control++) {
            controls[(slot - firstSlot) * layout.controls + control] =
                    Layout.clipped(buffers.controls().get(slot * layout.controls + control));
        }
    }

    void observeAt(long tick) {
        observedTick = tick;
    }

    @Override
    public int observationSize() {
        return layout.features;
    }

    @Override
    public int actionSize() {
        return 0;
    }

    @Override
    public boolean hasBatchAt(long tick) {
        return tick == observedTick;
    }

    @Override
    public boolean batchesRestingCells() {
        return true;
    }

    @Override
    public void observe(Perception cell, float[] observations, int offset) {
        int slot = slots.admit(cell.id());
        if (slot != Slots.NONE) {
            slots.show(slot, observations, offset, layout.observe(cell, observations, offset));
        }
    }

    @Override
    public void decideAll(int count, float[] observations, float[] unused) {
        // The learner decides between two steps.
    }

    @Override
    public void act(Perception cell, float[] unused, int offset, Intention next) {
        if (!cell.isResting() || (fallback instanceof BatchPolicy batch && batch.batchesRestingCells())) {
            carryOn(cell, next);
        }
    }

    @Override
    public void carryOn(Perception cell, Intention next) {
        int slot = slots.steeredSlotOf(cell.id());
        if (slot != Slots.NONE) {
            if (!cell.isResting()) {
                ActionPlayer.follow(
                        layout, actions[slot - firstSlot], controlsOfCell, isNew[slot - firstSlot], cell, next);
                isNew[slot - firstSlot] = false;
            }
        } else if (slots.wasTurnedAway(cell.id())) {
            fallback.decide(cell, next);
        }
    }
}
