package org.cellcolony.cli.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a replay left out. Each number means "one in this many"; for cells and bases, in the most crowded frame. From the sceneries on, they are in ticks. */
record Thinning(
        long ticks,
        long cells,
        long bases,
        long notes,
        long effects,
        long lives,
        long corners,
        long squares,
        long sceneries,
        long rosters,
        long readings,
        long colonyReadings,
        boolean milestones) {
    /** One sentence for the page and for standard error, or empty if nothing was left out. */
    Optional<String> describe() {
        List<String> parts = new ArrayList<>();
        addPart(parts, "a frame every %,d ticks", ticks);
        addPart(parts, "as few as 1 in %,d cells", cells);
        addPart(parts, "as few as 1 in %,d bases", bases);
        addPart(parts, "as few as 1 in %,d notes", notes);
        addPart(parts, "1 in %,d effects", effects);
        addPart(parts, "the birth and ending of 1 in %,d cells", lives);
        addPart(parts, "as few as 1 in %,d corners of a wall", corners);
        addPart(parts, "the means of up to %1$,d by %1$,d squares of a field", squares);
        addPart(parts, "walls and tiles every %,d ticks", sceneries);
        addPart(parts, "teams every %,d ticks", rosters);
        addPart(parts, "measures and the world's variables every %,d ticks", readings);
        addPart(parts, "colonies' counters and means every %,d ticks", colonyReadings);
        addPart(parts, "the timeline's first %,d different marks", milestones ? Milestones.MOST : 1);
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of("the replay was thinned to stay under 20 MB: it keeps " + String.join(", ", parts));
    }

    private static void addPart(List<String> parts, String format, long stride) {
        if (stride > 1) {
            parts.add(String.format(Locale.ROOT, format, stride));
        }
    }
}
