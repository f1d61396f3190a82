package org.cellcolony.internal.state;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Vector;

/**
 * The food bases, one column for each field, in the order of their ids. A base that is gone keeps its slot until
 * {@link #compact}, because cells name their seats by slot.
 */
public final class Bases implements Discs {
    /** The group of all bases that exist. */
    public static final long PRESENT = 1;
    /** The group of bases that would seat one more cell. */
    public static final long FREE = 2;

    public int count;
    public long[] id = {};
    public boolean[] isPresent = {};
    public double[] x = {};
    public double[] y = {};
    public double[] radius = {};
    public int[] seats = {};
    public int[] seatsTaken = {};

    /** A place in the scenario's kinds of food. */
    public int[] kind = {};

    // In the billionths of Fixed; regrowth is per tick.
    public long[] amount = {};
    public long[] fullAmount = {};
    public long[] regrowth = {};

    private final Dice dice;
    private final DiscTree tree;
    private final ColumnEdit.Move move = new ColumnEdit.Move();
    private int[] newSlot = {};
    private int goneCount;
    private boolean needsRebuild = true;
    private boolean needsRefit;

    Bases(Dice dice, Blueprint.Arena arena) {
        this.dice = dice;
        tree = new DiscTree(this, arena.width(), arena.height());
    }

    private void editColumns(Bases source, ColumnEdit edit) {
        id = edit.apply(source.id);
        isPresent = edit.apply(source.isPresent);
        x = edit.apply(source.x);
        y = edit.apply(source.y);
        radius = edit.apply(source.radius);
        seats = edit.apply(source.seats);
        seatsTaken = edit.apply(source.seatsTaken);
        kind = edit.apply(source.kind);
        amount = edit.apply(source.amount);
        fullAmount = edit.apply(source.fullAmount);
        regrowth = edit.apply(source.regrowth);
    }

    /** Adds a base with no seat taken, whose id is the highest so far. The caller fills in the rest. */
    public int append(long newId) {
        if (count == id.length) {
            copyColumns(this, count + count / 2 + 16);
        }
        id[count] = newId;
        isPresent[count] = true;
        seatsTaken[count] = 0;
        kind[count] = 0;
        needsRebuild = true;
        return count++;
    }

    void copyFrom(Bases source) {
        copyColumns(source, source.count);
    }

    private void copyColumns(Bases source, int capacity) {
        count = source.count;
        goneCount = source.goneCount;
        editColumns(source, ColumnEdit.copy(count, capacity));
        newSlot = new int[capacity];
    }

    void remove(int slot) {
        isPresent[slot] = false;
        amount[slot] = 0;
        regrowth[slot] = 0;
        goneCount++;
        needsRefit = true;
    }

    /** Drops the rows of bases that are gone, once they are the greater part, and renumbers the cells' seats. */
    public void compact(Cells cells) {
        if (2 * goneCount <= count) {
            return;
        }
        move.to = 0;
        for (move.from = 0; move.from < count; move.from++) {
            newSlot[move.from] = isPresent[move.from] ? move.to : Cells.NONE;
            if (isPresent[move.from]) {
                editColumns(this, move);
                move.to++;
            }
        }
        for (int cell = 0; cell < cells.count; cell++) {
            if (cells.seat[cell] != Cells.NONE) {
                cells.seat[cell] = newSlot[cells.seat[cell]];
            }
        }
        count = move.to;
        goneCount = 0;
        needsRebuild = true;
    }

    /** The slot of the base with this id, or {@link Cells#NONE} if it is gone. The hint may be anything. */
    public int find(long wanted, int hint) {
        int slot = hint >= 0 && hint < count && id[hint] == wanted ? hint : Arrays.binarySearch(id, 0, count, wanted);
        return slot >= 0 && isPresent[slot] ? slot : Cells.NONE;
    }

    /** A new list of the slots of the bases that exist. */
    public IntList slotsById() {
        IntList present = new IntList();
        IntStream.range(0, count).filter(slot -> isPresent[slot]).forEach(present::add);
        return present;
    }

    public int presentCount() {
        return count - goneCount;
    }

    public boolean hasMeal(int slot) {
        return amount[slot] >= Fixed.ONE;
    }

    public int freeSeats(int slot) {
        return hasMeal(slot) ? seats[slot] - seatsTaken[slot] : 0;
    }

    public boolean covers(int slot, double pointX, double pointY) {
        return Vector.lengthSquared(x[slot] - pointX, y[slot] - pointY) <= radius[slot] * radius[slot];
    }

    /** The units of food in the world. */
    public double totalAmount() {
        return Fixed.sum(Arrays.stream(amount, 0, count));
    }

    public double totalAmountOf(int wantedKind) {
        return Fixed.sum(IntStream.range(0, count)
                .filter(slot -> kind[slot] == wantedKind)
                .mapToLong(slot -> amount[slot]));
    }

    /** The spatial index, brought up to date. */
    public DiscTree tree() {
        if (needsRebuild) {
            tree.rebuild();
        } else if (needsRefit) {
            tree.refitDetails();
        }
        needsRebuild = false;
        needsRefit = false;
        return tree;
    }

    /** To be called when a base's groups, rank or radius may have changed. */
    public void markChanged() {
        needsRefit = true;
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
        return radius[slot];
    }

    @Override
    public long groups(int slot) {
        return (isPresent[slot] ? PRESENT : 0) | (freeSeats(slot) > 0 ? FREE : 0);
    }

    @Override
    public long rank(int slot) {
        return dice.rank(id[slot]);
    }
}
