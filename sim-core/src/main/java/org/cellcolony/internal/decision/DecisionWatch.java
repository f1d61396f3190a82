package org.cellcolony.internal.decision;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.cellcolony.event.CellNote;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.rules.ImpossibleReason;
import org.jspecify.annotations.Nullable;

/**
 * What a host learns of the decisions in its world: notes, one cell's trace, and why intentions were impossible. None of it
 * is state, so it starts empty in a fork and after a restore. While cells decide, threads only read it.
 */
public final class DecisionWatch {
    private static final ImpossibleReason[] REASONS = ImpossibleReason.values();

    private final WorldState state;
    private final SortedMap<Long, CellNote> notes = new TreeMap<>();
    private boolean keepsNotes;
    private long tracedId = Cells.NO_ID;
    private @Nullable CellTrace trace;

    /** By colony, and within that by reason. It grows to the last colony that has any. */
    private long[] impossible = {};

    public DecisionWatch(WorldState state) {
        this.state = state;
    }

    public void keepNotes(boolean on) {
        keepsNotes = on;
        if (!on) {
            notes.clear();
        }
    }

    public boolean keepsNotes() {
        return keepsNotes;
    }

    /** Of the living cells, by id. */
    public List<CellNote> notes() {
        dropNotesOfTheDead();
        return List.copyOf(notes.values());
    }

    boolean hasNotes() {
        return !notes.isEmpty();
    }

    void keepNote(CellNote note) {
        notes.put(note.id(), note);
    }

    void dropNote(long id) {
        notes.remove(id);
    }

    private void dropNotesOfTheDead() {
        if (hasNotes()) {
            notes.keySet().removeIf(id -> state.cells.find(id, Cells.NONE) == Cells.NONE);
        }
    }

    /** No cell has the id 0. */
    public void trace(long id, Consumer<String> listener) {
        tracedId = id;
        trace = new CellTrace(listener);
    }

    /** Null for every cell but the one that is traced. */
    @Nullable
    CellTrace traceOf(int cell) {
        return trace != null && state.cells.id[cell] == tracedId ? trace : null;
    }

    @SuppressWarnings("EnumOrdinal")
    void countImpossible(int colony, long id, ImpossibleReason reason) {
        if (impossible.length <= colony * REASONS.length) {
            impossible = Arrays.copyOf(impossible, (colony + 1) * REASONS.length);
        }
        impossible[colony * REASONS.length + reason.ordinal()]++;
        if (trace != null && id == tracedId) {
            trace.addImpossible(reason);
        }
    }

    /** Only the reasons that there have been. */
    public Map<ImpossibleReason, Long> impossibleOf(int colony) {
        Map<ImpossibleReason, Long> counts = new EnumMap<>(ImpossibleReason.class);
        for (int reason = 0; reason < REASONS.length && colony * REASONS.length < impossible.length; reason++) {
            counts.put(REASONS[reason], impossible[colony * REASONS.length + reason]);
        }
        counts.values().removeIf(count -> count == 0);
        return Collections.unmodifiableMap(counts);
    }

    /** Comes once the cells have decided, or a policy has failed. */
    void endDecisions() {
        dropNotesOfTheDead();
        if (trace != null) {
            trace.report();
        }
    }
}
