package org.cellcolony;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * One lasting handle for each cell, so that rules visit cells without allocating. The handles stay in the order of their
 * ids without a sort, since a newborn's id is the highest so far. It is only a cache.
 */
final class CellHandles {
    private final WorldState state;
    private final Cells cells;
    private final Neighbours neighbours = new Neighbours();
    private Listed listed = new Listed(new Cell[0]);

    /** The handle that was last seen in each slot, as of {@link #slottedTick}. Only a hint. */
    private @Nullable Cell[] bySlot = {};

    private long slottedTick = -1;

    /** That of the world when the list was made. With no new id, only a smaller count tells of a death. */
    private long nextId;

    private boolean isLent;

    private static class Listed extends AbstractList<Cell> implements RandomAccess {
        Cell[] handles;
        int size;

        Listed(Cell[] handles) {
            this.handles = handles;
        }

        @Override
        public Cell get(int index) {
            return handles[Objects.checkIndex(index, size)];
        }

        @Override
        public int size() {
            return size;
        }

        void append(Cell cell) {
            if (size == handles.length) {
                handles = Arrays.copyOf(handles, size + size / 2 + 16);
            }
            handles[size++] = cell;
        }
    }

    private static final class Neighbours extends Listed {
        Neighbours() {
            super(new Cell[0]);
        }

        @Override
        public Iterator<Cell> iterator() {
            int search = modCount;
            return new Iterator<>() {
                private int next;

                @Override
                public boolean hasNext() {
                    if (modCount != search) {
                        throw new ConcurrentModificationException(
                                "neighbours() has reused its list; loop over a List.copyOf of it");
                    }
                    return next < size;
                }

                @Override
                public Cell next() {
                    return get(next++);
                }
            };
        }

        /** A loop over the last search then fails, and does not go on with the wrong cells. */
        void restart() {
            size = 0;
            modCount++;
        }
    }

    CellHandles(WorldState state) {
        this.state = state;
        cells = state.cells;
    }

    /** Says that no rule holds the list any more, so that it may be changed in place. */
    void takeBack() {
        isLent = false;
    }

    List<Cell> all() {
        if (isStale()) {
            catchUp();
        }
        isLent = true;
        return listed;
    }

    /** A list that the next call reuses. */
    List<Cell> of(IntList slots) {
        if (slottedTick != state.tick) {
            fileBySlot();
        }
        neighbours.restart();
        for (int index = 0; index < slots.size(); index++) {
            int slot = slots.get(index);
            Cell known = slot < bySlot.length ? bySlot[slot] : null;
            neighbours.append(known != null && known.id() == cells.id[slot] ? known : new Cell(state, slot));
        }
        return neighbours;
    }

    private void fileBySlot() {
        if (isStale()) {
            catchUp();
        }
        if (bySlot.length < cells.count) {
            bySlot = new Cell[cells.capacity()];
        }
        for (int index = 0; index < listed.size; index++) {
            bySlot[listed.handles[index].slot()] = listed.handles[index];
        }
        slottedTick = state.tick;
    }

    private boolean isStale() {
        return nextId != state.nextId || listed.size != cells.count;
    }

    private void catchUp() {
        Cell[] before = listed.handles;
        int countBefore = listed.size;
        if (isLent) {
            listed = new Listed(new Cell[before.length]);
            isLent = false;
        }
        listed.size = 0;
        // The living move up run by run, which spares a write barrier for each.
        for (int first = 0, end = 0; first < countBefore; first = ++end) {
            while (end < countBefore && before[end].isAlive()) {
                end++;
            }
            System.arraycopy(before, first, listed.handles, listed.size, end - first);
            listed.size += end - first;
        }
        addNewborns();

        nextId = state.nextId;
    }

    private void addNewborns() {
        // After a restore, or a long time unasked, most of the new ids are of the dead.
        if (state.nextId - nextId > cells.count) {
            cells.slotsById()
                    .retain(slot -> cells.id[slot] >= nextId)
                    .forEach(slot -> listed.append(new Cell(state, slot)));
            return;
        }
        for (long id = nextId; id < state.nextId; id++) {
            int slot = cells.find(id, Cells.NONE);
            if (slot != Cells.NONE) {
                listed.append(new Cell(state, slot));
            }
        }
    }
}
