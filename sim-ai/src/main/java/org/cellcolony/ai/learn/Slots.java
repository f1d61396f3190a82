package org.cellcolony.ai.learn;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.cellcolony.World;

/** One world's part of the buffers, and which cell has which slot. */
final class Slots {
    static final int NONE = -1;

    private static final float[] BLANK = new float[Observation.SIZE];

    private final Buffers buffers;
    private final int first;
    private final int end;
    private final Map<Long, Integer> slotById = new HashMap<>();

    /** Slots whose cell has been seen here for the first time in this step. */
    private final BitSet newcomers = new BitSet();

    private int searchedUpTo;

    /** Ids rise with time, so a cell with a lower id and no slot has asked for one in vain. */
    private long highestAskingId;

    /** Slots are numbered across all worlds, as in the buffers. */
    Slots(Buffers buffers, int first, int count) {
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
        }
        beginStep();
    }

    /** Frees the slots whose cells ended in the step before. */
    void beginStep() {
        searchedUpTo = first;
        newcomers.clear();
        for (int slot = first; slot < end; slot++) {
            buffers.cellRewards().put(slot, 0);
            if (buffers.fates().get(slot) != Buffers.NO_FATE) {
                slotById.remove(buffers.ids().get(slot));
                free(slot);
            }
        }
    }

    private void free(int slot) {
        end(slot, Buffers.NO_FATE);
        buffers.ids().put(slot, 0);
        buffers.parentIds().put(slot, 0);
    }

    void end(int slot, byte fate) {
        buffers.alive().put(slot, (byte) 0);
        buffers.fates().put(slot, fate);
        show(slot, BLANK, 0);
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

    void show(int slot, float[] observations, int offset) {
        buffers.observations().put(slot * Observation.SIZE, observations, offset, Observation.SIZE);
        boolean isAlive = buffers.alive().get(slot) != 0;
        for (int action = 0; action < Action.COUNT; action++) {
            boolean isLegal = isAlive ? Action.of(action).isLegal(observations, offset) : action == Action.STAY.index();
            buffers.legalActions().put(slot * Action.COUNT + action, (byte) (isLegal ? 1 : 0));
        }
    }

    void nameParents(World world) {
        newcomers.stream().map(index -> first + index).forEach(slot -> {
            long id = buffers.ids().get(slot);
            buffers.parentIds()
                    .put(
                            slot,
                            world.cell(id)
                                    .map(cell -> cell.parentId().orElse(0))
                                    .orElse(0L));
        });
    }

    void addReward(int slot, double reward) {
        if (slot != NONE) {
            buffers.cellRewards().put(slot, buffers.cellRewards().get(slot) + (float) reward);
        }
    }

    void addRewardToAllSteered(double reward) {
        for (int slot = first; slot < end; slot++) {
            if (buffers.ids().get(slot) != 0 && !newcomers.get(slot - first)) {
                addReward(slot, reward);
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
