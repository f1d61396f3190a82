package org.cellcolony.internal.state;

import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Activity;
import org.jspecify.annotations.Nullable;

/**
 * The living cells, one column for each field. A <i>slot</i> is a cell's row. Slots change when cells die and when the
 * columns are sorted, so nothing may depend on them, and only an id may be kept from tick to tick.
 */
public final class Cells implements Discs {
    public static final int NONE = -1;
    public static final long NO_ID = 0;

    /** The slots that one worker takes at a time. */
    public static final int SLOTS_PER_SHARE = 512;

    /** Fewer cells than this fit the processor's cache in any order. */
    private static final int SORT_FROM_COUNT = 2048;

    private static final Activity[] ACTIVITIES = Activity.values();

    public int count;
    public long[] id = {};
    public long[] parent = {};
    public int[] colony = {};
    public Traits[] traits = {};
    public double[] x = {};
    public double[] y = {};
    /** In the billionths of {@link Fixed}. */
    public long[] health = {};

    public long[] birthTick = {};
    public long[] mealTick = {};
    /** The first tick in which the cell acts again. */
    public long[] wakeTick = {};

    public int[] meals = {};
    /** A slot of {@link Bases}, or {@link #NONE}. */
    public int[] seat = {};

    /** Ordinals, since storing a reference costs the collector's write barrier. */
    private byte[] activity = {};

    public double[] goalX = {};
    public double[] goalY = {};
    public double[] arrival = {};
    /** The id of the cell attacked or the base walked to. */
    public long[] target = {};
    /** Where the target was last found. Only a hint. */
    public int[] targetSlot = {};

    // Optional columns stay empty until their first use, so that a world pays only for what it uses.
    private @Nullable StandingOrder[] standingOrder = {};
    private @Nullable Condition[] condition = {};
    private final float[][] memory = new float[Policy.MEMORY_SIZE][0];

    public final Routes routes = new Routes();

    private final boolean hasRoutes;
    private final Dice dice;
    private final DiscTree tree;
    private final Reordering reordering;
    private final SlotIndex slots = new SlotIndex(this);
    private final ColumnEdit.Move move = new ColumnEdit.Move();
    private boolean isTreeStale = true;

    Cells(Dice dice, Blueprint.Arena arena, boolean hasRoutes) {
        this.hasRoutes = hasRoutes;
        this.dice = dice;
        tree = new DiscTree(this, arena.width(), arena.height());
        reordering = new Reordering(tree);
    }

    private void editColumns(Cells source, ColumnEdit edit) {
        id = edit.apply(source.id);
        parent = edit.apply(source.parent);
        colony = edit.apply(source.colony);
        traits = edit.apply(source.traits);
        x = edit.apply(source.x);
        y = edit.apply(source.y);
        health = edit.apply(source.health);
        birthTick = edit.apply(source.birthTick);
        mealTick = edit.apply(source.mealTick);
        wakeTick = edit.apply(source.wakeTick);
        meals = edit.apply(source.meals);
        seat = edit.apply(source.seat);
        activity = edit.apply(source.activity);
        goalX = edit.apply(source.goalX);
        goalY = edit.apply(source.goalY);
        arrival = edit.apply(source.arrival);
        target = edit.apply(source.target);
        targetSlot = edit.apply(source.targetSlot);
        standingOrder = source.standingOrder.length == 0 ? source.standingOrder : edit.apply(source.standingOrder);
        condition = source.condition.length == 0 ? source.condition : edit.apply(source.condition);
        if (hasRoutes) {
            routes.editColumns(source.routes, edit);
        }
        for (int index = 0; index < memory.length; index++) {
            memory[index] = source.memory[index].length == 0 ? source.memory[index] : edit.apply(source.memory[index]);
        }
    }

    void copyFrom(Cells source) {
        copyColumns(source, source.count + source.count / 8 + 1);
        for (int slot = 0; slot < count && condition.length > 0; slot++) {
            Condition shared = condition[slot];
            condition[slot] = shared == null ? null : shared.copy();
        }
    }

    /** Adds a row that holds only the id. The caller fills in the rest. */
    public int append(long newId) {
        if (count == id.length) {
            copyColumns(this, count + count / 2 + 16);
        }
        id[count] = newId;
        slots.put(count);
        clearOptionalColumns(count);
        isTreeStale = true;
        return count++;
    }

    private void clearOptionalColumns(int slot) {
        setStandingOrder(slot, null);
        if (condition.length > 0) {
            condition[slot] = null;
        }
        if (hasRoutes) {
            routes.set(slot, 0, 0, 0, 0, 0);
        }
        for (float[] column : memory) {
            if (column.length > 0) {
                column[slot] = 0;
            }
        }
    }

    private void copyColumns(Cells source, int capacity) {
        count = source.count;
        editColumns(source, ColumnEdit.copy(count, capacity));
        reordering.dropSpares();
        slots.rebuild();
    }

    /** The last cell takes over the slot. */
    void remove(int slot) {
        slots.remove(id[slot]);
        if (slot != --count) {
            move.from = count;
            move.to = slot;
            editColumns(this, move);
            slots.put(slot);
        }
        isTreeStale = true;
    }

    /** Stores neighbours side by side, which saves cache misses and changes no outcome. */
    public void sortByPlace() {
        if (count < SORT_FROM_COUNT) {
            return;
        }
        DiscTree order = tree();
        editColumns(this, reordering);
        order.adoptEntryOrder();
        slots.rebuild();
    }

    /** The slot of the living cell with this id, or {@link #NONE}. The hint may be anything. */
    public int find(long wanted, int hint) {
        return hint >= 0 && hint < count && id[hint] == wanted ? hint : slots.find(wanted);
    }

    /** A new list of all slots, in the order of their ids. */
    public IntList slotsById() {
        return new IntList().fillWithRange(count).sort(this::compareIds);
    }

    public int compareIds(int a, int b) {
        return Long.compare(id[a], id[b]);
    }

    /** The spatial index, brought up to date. */
    public DiscTree tree() {
        if (isTreeStale) {
            tree.rebuild();
            isTreeStale = false;
        }
        return tree;
    }

    public void markMoved() {
        isTreeStale = true;
    }

    public @Nullable StandingOrder standingOrder(int slot) {
        return standingOrder.length == 0 ? null : standingOrder[slot];
    }

    public void setStandingOrder(int slot, @Nullable StandingOrder given) {
        if (standingOrder.length == 0 && given != null) {
            standingOrder = new StandingOrder[id.length];
        }
        if (standingOrder.length > 0) {
            standingOrder[slot] = given;
        }
    }

    public @Nullable Condition condition(int slot) {
        return condition.length == 0 ? null : condition[slot];
    }

    /** The cell's condition, made if it has none. */
    public Condition needCondition(int slot) {
        if (condition.length == 0) {
            condition = new Condition[id.length];
        }
        Condition own = condition[slot];
        if (own == null) {
            own = new Condition();
            condition[slot] = own;
        }
        return own;
    }

    public float memory(int slot, int index) {
        return memoryColumn(index).length == 0 ? 0 : memory[index][slot];
    }

    public void setMemory(int slot, int index, float value) {
        if (memoryColumn(index).length == 0) {
            addMemoryColumn(index);
        }
        // All NaNs become one, as they do in a snapshot.
        memory[index][slot] = Float.isNaN(value) ? Float.NaN : value;
    }

    /** Policies on several threads may ask at once. */
    private synchronized void addMemoryColumn(int index) {
        if (memory[index].length == 0) {
            memory[index] = new float[id.length];
        }
    }

    private float[] memoryColumn(int index) {
        if (index < 0 || index >= memory.length) {
            throw new IllegalArgumentException(
                    "a cell's memory has the indexes 0 to " + (memory.length - 1) + ", not " + index);
        }
        return memory[index];
    }

    /** Hands a parent's order and memory to a daughter. */
    public void bequeath(int from, int to) {
        setStandingOrder(to, standingOrder(from));
        for (float[] column : memory) {
            if (column.length > 0) {
                column[to] = column[from];
            }
        }
    }

    public Activity activity(int slot) {
        return ACTIVITIES[activity[slot]];
    }

    /** Negative if the cell is doing this, for loops that must not branch. */
    @SuppressWarnings("EnumOrdinal")
    public int signIfDoing(int slot, Activity doing) {
        return (activity[slot] ^ doing.ordinal()) - 1;
    }

    @SuppressWarnings("EnumOrdinal")
    public void setActivity(int slot, Activity doing) {
        activity[slot] = (byte) doing.ordinal();
    }

    public void makeIdle(int slot) {
        setActivity(slot, Activity.IDLE);
        target[slot] = NO_ID;
        goalX[slot] = 0;
        goalY[slot] = 0;
        arrival[slot] = 0;
    }

    /** By distance alone. */
    public boolean isAtGoal(int slot) {
        Activity doing = activity(slot);
        boolean isWalking =
                doing == Activity.PATROL || doing == Activity.WALK_TO_BASE || doing == Activity.WALK_TO_POINT;
        return isWalking && distanceSquared(slot, goalX[slot], goalY[slot]) <= arrival[slot] * arrival[slot];
    }

    public double distanceSquared(int slot, double toX, double toY) {
        return Vector.lengthSquared(toX - x[slot], toY - y[slot]);
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public double x(int slot) {
        return x[slot];
    }

    @Override
    public double y(int slot) {
        return y[slot];
    }

    @Override
    public double radius(int slot) {
        return traits[slot].radius;
    }

    @Override
    public long groups(int slot) {
        return 1L << colony[slot];
    }

    @Override
    public long rank(int slot) {
        return dice.rank(id[slot]);
    }
}
