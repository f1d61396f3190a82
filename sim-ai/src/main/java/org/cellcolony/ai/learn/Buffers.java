package org.cellcolony.ai.learn;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/**
 * All that passes between an environment and its learner. The buffers are direct, in the machine's byte order, and
 * reused. Use absolute gets and puts.
 *
 * <p>A colony's index is world × colonies + its place in {@link Environment#colonies}, and a slot's is that × slots + slot. So with
 * one learning colony, they are the world and world × slots + slot.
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
    private final FloatBuffer controls;
    private final IntBuffer daughterSlots;
    private final FloatBuffer cellTerms;
    private final FloatBuffer colonyTerms;

    Buffers(int worlds, int colonies, int slots, Layout layout) {
        int all = worlds * colonies * slots;
        observations = bytes(all * layout.features * Float.BYTES).asFloatBuffer();
        legalActions = bytes(all * layout.actions);
        actions = bytes(all * Integer.BYTES).asIntBuffer();
        alive = bytes(all);
        fates = bytes(all);
        ids = bytes(all * Long.BYTES).asLongBuffer();
        parentIds = bytes(all * Long.BYTES).asLongBuffer();
        cellRewards = bytes(all * Float.BYTES).asFloatBuffer();
        colonyRewards = bytes(worlds * colonies * Float.BYTES).asFloatBuffer();
        terminated = bytes(worlds);
        truncated = bytes(worlds);
        overflow = bytes(worlds * colonies * Integer.BYTES).asIntBuffer();
        controls = bytes(all * layout.controls * Float.BYTES).asFloatBuffer();
        daughterSlots = bytes(all * Integer.BYTES).asIntBuffer();
        cellTerms = bytes(all * Reward.COUNT * Float.BYTES).asFloatBuffer();
        colonyTerms = bytes(worlds * colonies * Reward.COUNT * Float.BYTES).asFloatBuffer();
    }

    private static ByteBuffer bytes(int count) {
        return ByteBuffer.allocateDirect(count).order(ByteOrder.nativeOrder());
    }

    /** The observer's floats for each slot, by default {@link Observation#SIZE}; zeros where no cell is alive. */
    public FloatBuffer observations() {
        return observations;
    }

    /** For each slot, a byte for each action, by default {@link Action#COUNT}: 1 where it is legal. {@link Action#STAY} always is. */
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

    /** For each colony, what it earned in the last step. */
    public FloatBuffer colonyRewards() {
        return colonyRewards;
    }

    /** For each world, 1 once the game is decided or all learning colonies have died out. Survivors keep their last observation. */
    public ByteBuffer terminated() {
        return terminated;
    }

    /** For each world, 1 once the scenario's limit on time or cells has cut the game off. Never set with terminated. */
    public ByteBuffer truncated() {
        return truncated;
    }

    /** For each colony, its cells that have no slot. */
    public IntBuffer overflow() {
        return overflow;
    }

    /**
     * For each slot, the value that the learner chooses for each of the {@link ActionSet#controls}. They are clipped to -1 and 1.
     *
     * @since 0.2.0
     */
    public FloatBuffer controls() {
        return controls;
    }

    /**
     * For each slot whose cell split in the last step, the index of the first slot that holds a daughter. Otherwise, or if neither has one, -1.
     *
     * @since 0.2.0
     */
    public IntBuffer daughterSlots() {
        return daughterSlots;
    }

    /**
     * For each slot, a float for each {@link Reward}: how much of it the cell had in the last step, before its weight.
     *
     * @since 0.2.0
     */
    public FloatBuffer cellTerms() {
        return cellTerms;
    }

    /**
     * The same for each colony, for the rewards that are {@linkplain Reward#isPaidToColony paid to it}.
     *
     * @since 0.2.0
     */
    public FloatBuffer colonyTerms() {
        return colonyTerms;
    }
}
