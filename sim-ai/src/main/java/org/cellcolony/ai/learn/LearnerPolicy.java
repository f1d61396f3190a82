package org.cellcolony.ai.learn;

import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;

/** The policy of the learner's colony in one world: it shows cells in their slots, and follows the slots' actions. */
final class LearnerPolicy implements BatchPolicy {
    private final Slots slots;
    private final Policy fallback;
    private final int firstSlot;
    private final Action[] actions;
    private final boolean[] isNew;
    private long observedTick;

    LearnerPolicy(Slots slots, int firstSlot, int slotCount, Policy fallback) {
        this.slots = slots;
        this.firstSlot = firstSlot;
        this.fallback = fallback;
        actions = new Action[slotCount];
        isNew = new boolean[slotCount];
    }

    void assign(int slot, Action action) {
        actions[slot - firstSlot] = action;
        isNew[slot - firstSlot] = true;
    }

    void observeAt(long tick) {
        observedTick = tick;
    }

    @Override
    public int observationSize() {
        return Observation.SIZE;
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
            Observation.write(cell, observations, offset);
            slots.show(slot, observations, offset);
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
                ActionPlayer.follow(actions[slot - firstSlot], isNew[slot - firstSlot], cell, next);
                isNew[slot - firstSlot] = false;
            }
        } else if (slots.wasTurnedAway(cell.id())) {
            fallback.decide(cell, next);
        }
    }
}
