package org.cellcolony.ai.learn;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/**
 * All that passes between an environment and its learner. The buffers are direct, in the machine's byte order, and
 * reused. A slot's index is world × slots + slot. Use absolute gets and puts.
 */
public final class Buffers {
    /** The {@link #fates() fate} of a slot that is empty, or whose cell lives. */
    public static final byte NO_FATE = 0;

    /** The cell died in this step. */
    public static final byte DIED = 1;

    /** The cell split in this step. */
    public static final byte SPLIT = 2;

    private final FloatBuffer observations;
    private final ByteBuffer legalActions;
    private final IntBuffer actions;
    private final ByteBuffer alive;
    private final ByteBuffer fates;
    private final LongBuffer ids;
    private final LongBuffer parentIds;
    private final FloatBuffer cellRewards;
    private final FloatBuffer colonyRewards;
    private final ByteBuffer terminated;
    private final ByteBuffer truncated;
    private final IntBuffer overflow;

    Buffers(int worlds, int slots) {
        int all = worlds * slots;
        observations = bytes(all * Observation.SIZE * Float.BYTES).asFloatBuffer();
        legalActions = bytes(all * Action.COUNT);
        actions = bytes(all * Integer.BYTES).asIntBuffer();
        alive = bytes(all);
        fates = bytes(all);
        ids = bytes(all * Long.BYTES).asLongBuffer();
        parentIds = bytes(all * Long.BYTES).asLongBuffer();
        cellRewards = bytes(all * Float.BYTES).asFloatBuffer();
        colonyRewards = bytes(worlds * Float.BYTES).asFloatBuffer();
        terminated = bytes(worlds);
        truncated = bytes(worlds);
        overflow = bytes(worlds * Integer.BYTES).asIntBuffer();
    }

    private static ByteBuffer bytes(int count) {
        return ByteBuffer.allocateDirect(count).order(ByteOrder.nativeOrder());
    }

    /** {@link Observation#SIZE} floats for each slot; zeros where no cell is alive. */
    public FloatBuffer observations() {
        return observations;
    }

    /** {@link Action#COUNT} bytes for each slot: 1 where the action is legal. {@link Action#STAY} always is. */
    public ByteBuffer legalActions() {
        return legalActions;
    }

    /** For each slot, the {@link Action#index} that the learner chooses. Ignored where no cell is alive. */
    public IntBuffer actions() {
        return actions;
    }

    /** For each slot, 1 if it holds a living cell. */
    public ByteBuffer alive() {
        return alive;
    }

    /** For each slot, {@link #NO_FATE}, {@link #DIED} or {@link #SPLIT}. */
    public ByteBuffer fates() {
        return fates;
    }

    /** For each slot, the id of its cell, also in the step of its fate, or else 0. No id comes back in an episode. */
    public LongBuffer ids() {
        return ids;
    }

    /** For each slot, the id of its cell's parent, or 0. */
    public LongBuffer parentIds() {
        return parentIds;
    }

    /** For each slot, what its cell earned in the last step. A cell that is new to its slot has 0. */
    public FloatBuffer cellRewards() {
        return cellRewards;
    }

    /** For each world, what the colony earned in the last step. */
    public FloatBuffer colonyRewards() {
        return colonyRewards;
    }

    /** For each world, 1 once the game is decided or the colony has died out. Survivors keep their last observation. */
    public ByteBuffer terminated() {
        return terminated;
    }

    /** For each world, 1 once the scenario's limit on time or cells has cut the game off. Never set with terminated. */
    public ByteBuffer truncated() {
        return truncated;
    }

    /** For each world, the colony's cells that have no slot. */
    public IntBuffer overflow() {
        return overflow;
    }
}
