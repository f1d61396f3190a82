package org.cellcolony.cli.replay;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.Colony;
import org.cellcolony.Edit;
import org.cellcolony.World;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.DocumentWriter;

/** What the timeline marks: objectives taken, colonies lost and scheduled edits. One that repeats often becomes a stretch. */
final class Milestones {
    /** Of those that differ. A colony's loss is kept beyond that. */
    static final int MOST = 1000;

    private static final int MOST_SINGLE_TIMES = 20;
    private static final int NONE = -1;

    enum Kind {
        OBJECTIVE,
        LOSS,
        EDIT
    }

    /** The colony and the objective are indices, or -1. The text is that of an edit. */
    record Subject(Kind kind, int colony, int objective, String text) {}

    /** @param ticks each of them, or only the first and the last if they are too many */
    record Milestone(Subject subject, long times, List<Long> ticks) {
        Milestone again(long tick) {
            Stream<Long> earlier = ticks.stream().limit(times < MOST_SINGLE_TIMES ? times : 1);
            return new Milestone(
                    subject, times + 1, Stream.concat(earlier, Stream.of(tick)).toList());
        }
    }

    private final World world;
    private final Map<Subject, Milestone> kept = new LinkedHashMap<>();
    private final Map<Edit, Subject> ofEdits = new HashMap<>();
    private final BitSet living = new BitSet();
    private long lastTick = NONE;
    private boolean hasLeftSomeOut;

    Milestones(World world) {
        this.world = world;
    }

    /** Call before the first tick, and after each. */
    void record(List<Event> events) {
        long tick = world.tick();
        for (Event event : events) {
            if (event.kind() == Event.Kind.OBJECTIVE_TAKEN && lastTick != NONE) {
                add(
                        new Subject(
                                Kind.OBJECTIVE,
                                world.colony(event.colony().orElseThrow()).index(),
                                (int) event.amount(),
                                ""),
                        event.tick());
            }
        }
        // Those of the first tick are part of the start.
        if (lastTick != NONE && tick > lastTick) {
            world.scenario()
                    .editsScheduledIn(tick)
                    .forEach(edit -> add(ofEdits.computeIfAbsent(edit, Milestones::subjectOf), tick));
        }
        for (Colony colony : world.colonies()) {
            if (living.get(colony.index()) && colony.population() == 0) {
                add(new Subject(Kind.LOSS, colony.index(), NONE, ""), tick);
            }
            living.set(colony.index(), colony.population() > 0);
        }
        lastTick = tick;
    }

    Collection<Milestone> all() {
        return kept.values();
    }

    boolean hasLeftSomeOut() {
        return hasLeftSomeOut;
    }

    private void add(Subject subject, long tick) {
        if (kept.size() < MOST || subject.kind() == Kind.LOSS || kept.containsKey(subject)) {
            kept.merge(subject, new Milestone(subject, 1, List.of(tick)), (earlier, unused) -> earlier.again(tick));
        } else {
            hasLeftSomeOut = true;
        }
    }

    /** As the schedule has it, without the braces. */
    private static Subject subjectOf(Edit edit) {
        String keys =
                DocumentWriter.toOneLine(DocumentParser.parse(edit.toJson(), "edit", DocumentParser.GROUPED_LISTS));
        return new Subject(Kind.EDIT, NONE, NONE, Header.clip(keys.substring(1, keys.length() - 1)));
    }
}
