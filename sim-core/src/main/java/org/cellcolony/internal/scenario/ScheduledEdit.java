package org.cellcolony.internal.scenario;

import java.util.Optional;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;

/**
 * An entry of the {@code schedule}. Its times, in seconds, are {@code from} and then each {@code every} after it, up to
 * and including {@code until}. Each falls to the first tick that reaches it.
 *
 * @param every infinite for an edit that is made once
 */
public record ScheduledEdit(double from, double every, double until, EditPlan edit) {
    private static final Range INTERVAL = Range.of(1e-4, Range.SECONDS.max());

    /** In ticks or intervals. Three ticks of 0.1 s reach 0.3 s, although binary fractions fall short. */
    private static final double ROUNDING = 1e-6;

    static ScheduledEdit read(Section entry, PolicyCatalog catalog) {
        double every = entry.number("every", INTERVAL, Double.POSITIVE_INFINITY);
        double from = entry.number(
                "from", Range.SECONDS, entry.number("at", Range.SECONDS, Double.isFinite(every) ? every : 0));
        double until = entry.number("until", Range.SECONDS, Range.SECONDS.max());
        if (entry.has("at") == entry.has("every")) {
            entry.reject("give either 'at' for one time, or 'every' with 'from' and 'until' if you like, in seconds");
        } else if (entry.has("at") && (entry.has("from") || entry.has("until"))) {
            entry.reject("'from' and 'until' go with 'every', not with 'at'");
        } else if (until < from) {
            entry.reject("until", Words.of(until) + " is before the first time, " + Words.of(from));
        }
        EditPlan edit = EditReader.read(entry, catalog);
        if (edit instanceof EditPlan.AddColony && entry.has("every")) {
            entry.reject("every", "a colony can be added only once; give 'at'");
        }
        return new ScheduledEdit(from, every, until, edit);
    }

    /** How often it has been made once a tick has ended. Tick 0 ends as the world is built. */
    public long timesBy(long tick, double tickSeconds) {
        double reached = ((double) tick + ROUNDING) * tickSeconds;
        return reached < from ? 0 : Math.min(timesInAll(), 1 + (long) ((reached - from) / every));
    }

    long firstTick(double tickSeconds) {
        return (long) Math.ceil(from / tickSeconds - ROUNDING);
    }

    private long timesInAll() {
        return 1 + (long) ((until - from) / every + ROUNDING);
    }

    /** The colony that it gives cells to, if it does. */
    public Optional<String> colonyReinforced() {
        if (edit instanceof EditPlan.AddCell cells) {
            return cells.placement().count() > 0 ? Optional.of(cells.colony()) : Optional.empty();
        }
        return edit instanceof EditPlan.AddColony colony ? Optional.of(colony.name()) : Optional.empty();
    }
}
