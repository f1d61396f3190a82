package org.cellcolony.cli.internal.run;

import java.util.List;
import org.cellcolony.event.Event;

/** Watches the world of a run, and only reads it. */
interface Recorder {
    /** The world keeps events only if a recorder of the run needs them. */
    default boolean needsEvents() {
        return false;
    }

    /** Called before the first tick, and after each, with the events since the last call if any are kept. */
    default void record(List<Event> events) {}

    /** Called once, if the run gets to its end. */
    default void finish() {}
}
