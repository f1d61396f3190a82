package org.cellcolony.internal.decision;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.event.CellNote;
import org.cellcolony.internal.document.Words;

/** The note that a policy is writing for one cell. */
final class NoteDraft {
    /** In code points. */
    private static final int LONGEST_TEXT = 200;

    private static final int MOST_LINES = 16;

    private record Written(long id, String text, List<Double> ends) implements CellNote {
        @Override
        public int lineCount() {
            return ends.size() / 2;
        }

        @Override
        public double lineX(int line) {
            return ends.get(2 * line);
        }

        @Override
        public double lineY(int line) {
            return ends.get(2 * line + 1);
        }

        @Override
        public String toString() {
            return "cell " + id + ": " + text + (ends.isEmpty() ? "" : " " + ends);
        }
    }

    private final StringBuilder text = new StringBuilder();
    private final List<Double> ends = new ArrayList<>();

    void addText(String more) {
        if (text.length() <= 2 * LONGEST_TEXT) {
            text.append(text.isEmpty() ? "" : "; ").append(more);
        }
    }

    void addLine(double x, double y) {
        if (ends.size() < 2 * MOST_LINES && Double.isFinite(x) && Double.isFinite(y)) {
            ends.add(x);
            ends.add(y);
        }
    }

    boolean isEmpty() {
        return text.isEmpty() && ends.isEmpty();
    }

    /** Leaves the draft empty. */
    CellNote take(long id) {
        CellNote note = new Written(id, Words.cut(text.toString(), LONGEST_TEXT), List.copyOf(ends));
        text.setLength(0);
        ends.clear();
        return note;
    }
}
