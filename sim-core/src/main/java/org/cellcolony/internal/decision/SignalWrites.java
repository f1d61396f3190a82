package org.cellcolony.internal.decision;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;

/** The signals that one thread's cells have written in this tick. They wait here, since other cells are still reading. */
final class SignalWrites {
    private final WorldState state;

    // By place on the boards: the id of the oldest cell that wrote there, or none, and its number.
    private final long[] authors;
    private final double[] posts;
    private boolean hasPosts;

    // In the order of the calls.
    private final IntList showing = new IntList();
    private double[] shown = new double[8];

    SignalWrites(WorldState state) {
        this.state = state;
        authors = new long[state.boards.length];
        posts = new double[authors.length];
    }

    void post(int cell, int index, double value) {
        note(state.placeOnBoard(state.cells.colony[cell], index), state.cells.id[cell], checked(value));
    }

    private void note(int place, long author, double value) {
        if (authors[place] == Cells.NO_ID || author <= authors[place]) {
            authors[place] = author;
            posts[place] = value;
            hasPosts = true;
        }
    }

    void show(int cell, double signal) {
        if (showing.size() == shown.length) {
            shown = Arrays.copyOf(shown, 2 * shown.length);
        }
        shown[showing.size()] = checked(signal);
        showing.add(cell);
    }

    private static double checked(double signal) {
        return Range.FINITE.check("a signal", signal) + 0.0;
    }

    /** Makes the writes of all threads known, and empties them. */
    static void publish(List<SignalWrites> all) {
        SignalWrites first = all.get(0);
        for (int index = 0; index < all.size(); index++) {
            SignalWrites writes = all.get(index);
            writes.publishShown();
            if (index > 0 && writes.hasPosts) {
                writes.drainPosts(place -> first.note(place, writes.authors[place], writes.posts[place]));
            }
        }
        if (first.hasPosts) {
            first.drainPosts(place -> first.state.boards[place] = first.posts[place]);
        }
    }

    private void publishShown() {
        for (int index = 0; index < showing.size(); index++) {
            state.cells.signals.set(showing.get(index), shown[index]);
        }
        showing.clear();
    }

    private void drainPosts(IntConsumer taker) {
        for (int place = 0; place < authors.length; place++) {
            if (authors[place] != Cells.NO_ID) {
                taker.accept(place);
                authors[place] = Cells.NO_ID;
            }
        }
        hasPosts = false;
    }
}
