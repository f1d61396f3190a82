package org.cellcolony.cli.replay;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.event.CellNote;

/** The notes and lines of one frame. */
final class ShownNotes {
    /** With the longest texts and the most lines, they take about 2 MB before deflating. */
    private static final int MOST_NOTES = 2000;

    private static final int POSITION_STEPS = 16;

    /** Ten times the widest world. */
    private static final double FARTHEST = 1e7;

    private record Line(long id, double x, double y) {}

    private ShownNotes() {}

    /** Adds nothing if there are none. Returns the stride: about one note in so many is kept. */
    static long addAll(Block block, List<CellNote> all) {
        Subsampler sampler = Subsampler.fitting(all, CellNote::id, MOST_NOTES);
        List<CellNote> notes = sampler.sample(all, CellNote::id);
        if (!notes.isEmpty()) {
            block.table("notes", notes)
                    .deltas("id", 1, note -> (double) note.id())
                    .column("length", 1, note -> note.text().length());
            block.table(
                            "noteText",
                            notes.stream()
                                    .flatMap(note -> note.text().chars().boxed())
                                    .toList())
                    .column("code", 1, code -> code);
            block.table("lines", notes.stream().flatMap(ShownNotes::linesOf).toList())
                    .deltas("id", 1, line -> (double) line.id())
                    .deltas("x", POSITION_STEPS, Line::x)
                    .deltas("y", POSITION_STEPS, Line::y);
        }
        return sampler.stride();
    }

    private static Stream<Line> linesOf(CellNote note) {
        return IntStream.range(0, note.lineCount())
                .mapToObj(line -> new Line(note.id(), near(note.lineX(line)), near(note.lineY(line))));
    }

    private static double near(double coordinate) {
        return Math.max(-FARTHEST, Math.min(FARTHEST, coordinate));
    }
}
