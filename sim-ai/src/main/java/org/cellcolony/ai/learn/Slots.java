package org.cellcolony.ai.learn;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.cellcolony.World;

/** One colony's part of the buffers, and which cell has which slot. */
final class Slots {
    static final int NONE = -1;

    private static final float[] NO_TERMS = new float[Reward.COUNT];

    /** Only staying is legal. */
    private static final int EMPTY_MASK = 1;

    private final Buffers buffers;
    private final Layout layout;
    private final float[] blank;
    private final int first;
    private final int end;
    private final Map<Long, Integer> slotById = new HashMap<>();

    /** Slots whose cell has been seen here for the first time in this step. */
    private final BitSet newcomers = new BitSet();

    private int searchedUpTo;

    /** Ids rise with time, so a cell with a lower id and no slot has asked for one in vain. */
    private long highestAskingId;

    /** Slots are numbered across all worlds, as in the buffers. */
    Slots(Buffers buffers, Layout layout, int first, int count) {
        this.layout = layout;
        blank = new float[layout.features];
        this.buffers = buffers;
        this.first = first;
        end = first + count;
    }

    void clear() {
        slotById.clear();
        highestAskingId = 0;
        for (int slot = first; slot < end; slot++) {
            free(slot);
            buffers.actions().put(slot, 0);
            buffers.controls().put(slot * layout.controls, new float[layout.controls]);
            wipeRewards(slot);
        }
        beginStep();
    }

    /** Frees the slots whose cells ended in the step before. */
    void beginStep() {
        searchedUpTo = first;
        newcomers.clear();
        for (int slot = first; slot < end; slot++) {
            if (buffers.ids().get(slot) != 0) {
                wipeRewards(slot);
            }
            if (buffers.fates().get(slot) != Buffers.NO_FATE) {
                slotById.remove(buffers.ids().get(slot));
                free(slot);
            }
        }
    }

    private void wipeRewards(int slot) {
        buffers.cellRewards().put(slot, 0);
        buffers.cellTerms().put(slot * Reward.COUNT, NO_TERMS);
    }

    private void free(int slot) {
        buffers.daughterSlots().put(slot, NONE);
        end(slot, Buffers.NO_FATE);
        buffers.ids().put(slot, 0);
        buffers.parentIds().put(slot, 0);
    }

    void end(int slot, byte fate) {
        buffers.alive().put(slot, (byte) 0);
        buffers.fates().put(slot, fate);
        show(slot, blank, 0, EMPTY_MASK);
    }

    int slotOf(long id) {
        return slotById.getOrDefault(id, NONE);
    }

    /** The slot of a cell that the learner has steered in this step. */
    int steeredSlotOf(long id) {
        int slot = slotOf(id);
        return slot == NONE || newcomers.get(slot - first) ? NONE : slot;
    }

    /** The cell's slot, or else the lowest free one. */
    int admit(long id) {
        highestAskingId = Math.max(highestAskingId, id);
        int slot = slotOf(id);
        while (slot == NONE && searchedUpTo < end) {
            if (buffers.ids().get(searchedUpTo) == 0) {
                slot = searchedUpTo;
                slotById.put(id, slot);
                newcomers.set(slot - first);
                buffers.ids().put(slot, id);
                buffers.alive().put(slot, (byte) 1);
            }
            searchedUpTo++;
        }
        return slot;
    }

    /** False for a newborn, which waits for the next observation. */
    boolean wasTurnedAway(long id) {
        return id <= highestAskingId && slotOf(id) == NONE;
    }

    /** Takes a bit for each legal action. */
    void show(int slot, float[] observations, int offset, int legal) {
        buffers.observations().put(slot * layout.features, observations, offset, layout.features);
        for (int action = 0; action < layout.actions; action++) {
            buffers.legalActions().put(slot * layout.actions + action, (byte) (legal >> action & 1));
        }
    }

    void linkNewcomersToParents(World world) {
        newcomers.stream().map(index -> first + index).forEach(slot -> {
            long parent = world.cell(buffers.ids().get(slot))
                    .map(cell -> cell.parentId().orElse(0))
                    .orElse(0L);
            buffers.parentIds().put(slot, parent);
            int parentSlot = slotOf(parent);
            if (parentSlot != NONE && buffers.daughterSlots().get(parentSlot) == NONE) {
                buffers.daughterSlots().put(parentSlot, slot);
            }
        });
    }

    void pay(int slot, Reward reward, double amount, double weight) {
        int term = slot * Reward.COUNT + reward.index();
        buffers.cellTerms().put(term, buffers.cellTerms().get(term) + (float) amount);
        buffers.cellRewards().put(slot, buffers.cellRewards().get(slot) + (float) (weight * amount));
    }

    void forEachSteered(IntConsumer visitor) {
        for (int slot = first; slot < end; slot++) {
            if (buffers.ids().get(slot) != 0 && !newcomers.get(slot - first)) {
                visitor.accept(slot);
            }
        }
    }

    void forEachAlive(IntConsumer visitor) {
        for (int slot = first; slot < end; slot++) {
            if (buffers.alive().get(slot) != 0) {
                visitor.accept(slot);
            }
        }
    }

    int aliveCount() {
        int count = 0;
        for (int slot = first; slot < end; slot++) {
            count += buffers.alive().get(slot);
        }
        return count;
    }
}
