package org.cellcolony.internal.decision;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.event.CellNote;
import org.cellcolony.internal.state.EventBuffer;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.rules.ImpossibleReason;
import org.jspecify.annotations.Nullable;

/** The notes and the impossible intentions of one thread's cells in this tick. They wait here until all have decided. */
final class DebugWrites {
    private static final ImpossibleReason[] REASONS = ImpossibleReason.values();

    private final WorldState state;
    private final DecisionWatch watch;
    private final NoteDraft draft = new NoteDraft();
    private final List<CellNote> notes = new ArrayList<>();
    private int author;

    /** The cells whose notes of earlier decisions are out of date. */
    private final IntList decided = new IntList();

    /** Pairs of a cell and the number of its reason. */
    private final IntList impossible = new IntList();

    DebugWrites(WorldState state, DecisionWatch watch) {
        this.state = state;
        this.watch = watch;
    }

    boolean keepsNotes() {
        return watch.keepsNotes();
    }

    /** Null for every cell but the one that is traced. */
    @Nullable
    CellTrace traceOf(int cell) {
        return watch.traceOf(cell);
    }

    NoteDraft draftOf(int cell) {
        if (cell != author) {
            closeDraft();
            author = cell;
        }
        return draft;
    }

    /** For a cell that its policy was asked about in earnest: not at rest, and not between two batches. */
    void replaceNote(int cell) {
        if (watch.hasNotes()) {
            decided.add(cell);
        }
    }

    @SuppressWarnings("EnumOrdinal") // A list of numbers allocates nothing.
    void countImpossible(int cell, ImpossibleReason reason) {
        impossible.add(cell);
        impossible.add(reason.ordinal());
    }

    private void closeDraft() {
        if (!draft.isEmpty()) {
            notes.add(draft.take(state.cells.id[author]));
        }
    }

    /** Makes the writes of all threads known, and empties them. */
    static void publish(List<DebugWrites> all) {
        EventBuffer events = all.get(0).state.events;
        int mark = events.mark();
        for (int index = 0; index < all.size(); index++) {
            all.get(index).publishImpossible();
            all.get(index).dropOldNotes();
        }
        events.sortFrom(mark);
        for (int index = 0; index < all.size(); index++) {
            all.get(index).publishNotes();
        }
    }

    private void publishImpossible() {
        for (int index = 0; index < impossible.size(); index += 2) {
            int cell = impossible.get(index);
            ImpossibleReason reason = REASONS[impossible.get(index + 1)];
            state.countersOf(cell).impossibleIntentions++;
            watch.countImpossible(state.cells.colony[cell], state.cells.id[cell], reason);
            state.events.impossibleIntention(cell, reason);
        }
        impossible.clear();
    }

    private void dropOldNotes() {
        for (int index = 0; index < decided.size(); index++) {
            watch.dropNote(state.cells.id[decided.get(index)]);
        }
        decided.clear();
    }

    private void publishNotes() {
        closeDraft();
        for (int index = 0; index < notes.size(); index++) {
            watch.keepNote(notes.get(index));
        }
        notes.clear();
    }
}
