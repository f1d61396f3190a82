package org.cellcolony.internal.state;

import java.util.stream.Stream;
import org.cellcolony.internal.space.Branchless;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;
import org.cellcolony.rules.Activity;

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

    /** A bit for each activity that ends at a goal, by ordinal. */
    @SuppressWarnings("EnumOrdinal")
    private static final int WALKS = Stream.of(Activity.PATROL, Activity.WALK_TO_BASE, Activity.WALK_TO_POINT)
            .mapToInt(walk -> 1 << walk.ordinal())
            .sum();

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

    public final Routes routes;
    public final StandingOrders standingOrders;
    public final PolicyMemory memory;
    public final BatchStates batchStates;
    public final Conditions conditions;
    public final CellVariables variables;
    public final ShownSignals signals;

    /** What a cell has eaten beyond its whole meals, in the billionths of {@link Fixed}. */
    public final LateColumn partMeals;

    /** For a cell that is ready to split and waits, the tick in which it does. */
    public final LateColumn splitTicks;

    public final SecretionRates secretion;

    /** In the order in which they are hashed. A new one goes last, with a code of its own. */
    public final CellPart[] parts;

    private final Dice dice;
    private final DiscTree tree;
    private final Reordering reordering;
    private final SlotIndex slots = new SlotIndex(this);
    private final ColumnEdit.Move move = new ColumnEdit.Move();
    private boolean isTreeStale = true;

    Cells(WorldState state) {
        dice = state.dice;
        tree = new DiscTree(this, state.arena.width(), state.arena.height());
        reordering = new Reordering(tree);
        standingOrders = new StandingOrders(1, this);
        memory = new PolicyMemory(2, this);
        conditions = new Conditions(4, this);
        routes = new Routes(5, state.blueprint);
        variables = new CellVariables(6, state.blueprint.variables().ofCell());
        signals = new ShownSignals(7, this);
        partMeals = new LateColumn(8, "part of a meal", this);
        splitTicks = new LateColumn(9, "wait to split", this);
        secretion = new SecretionRates(10, state);
        batchStates = new BatchStates(11, this);
        parts = new CellPart[] {
            routes,
            standingOrders,
            memory,
            new SpeciesAndMutations(3, state),
            conditions,
            variables,
            signals,
            partMeals,
            splitTicks,
            secretion,
            batchStates
        };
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
        for (int index = 0; index < parts.length; index++) {
            parts[index].editColumns(source.parts[index], edit);
        }
    }

    void copyFrom(Cells source) {
        copyColumns(source, source.count + source.count / 8 + 1);
        for (CellPart part : parts) {
            part.unshare(count);
        }
    }

    /** Adds a row that holds only the id. The caller fills in the rest. */
    public int append(long newId) {
        if (count == capacity()) {
            copyColumns(this, count + count / 2 + 16);
        }
        id[count] = newId;
        slots.put(count);
        for (CellPart part : parts) {
            part.clear(count);
        }
        isTreeStale = true;
        return count++;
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
        tree.remove(slot, count - 1);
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
            tree.update();
            isTreeStale = false;
        }
        return tree;
    }

    public void markMoved() {
        isTreeStale = true;
    }

    /** Hands a daughter what she gets of her parent's parts, such as its order and memory. */
    public void inherit(int parent, int daughter) {
        for (CellPart part : parts) {
            part.inherit(parent, daughter);
        }
    }

    /** The length of the columns. */
    public int capacity() {
        return id.length;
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

    /** Fills a list with the cells of a range of slots that are not idle. */
    public void listBusy(int first, int end, IntList busy) {
        busy.clear(end - first);
        for (int cell = first; cell < end; cell++) {
            busy.addIfNegative(cell, ~signIfDoing(cell, Activity.IDLE));
        }
    }

    /** By distance alone. */
    public boolean isAtGoal(int slot) {
        // One test that rarely passes, not two of which the first is a coin toss.
        return (WALKS >> activity[slot]
                        & Branchless.atMost(
                                distanceSquared(slot, goalX[slot], goalY[slot]), arrival[slot] * arrival[slot]))
                != 0;
    }

    /** The point that a walking cell heads for: the end of its leg, or with no terrain its goal. */
    public void waypoint(int slot, Vector point) {
        if (routes.exist()) {
            point.set(routes.x.values[slot], routes.y.values[slot]);
        } else {
            point.set(goalX[slot], goalY[slot]);
        }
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
