package org.cellcolony.sweep.internal.recording;

import java.util.List;
import org.cellcolony.error.SimulationException;
import org.cellcolony.event.Event;

/** Watches the world of a run, and only reads it. */
public interface Recorder {
    /** The world keeps events only if a recorder of the run needs them. */
    default boolean needsEvents() {
        return false;
    }

    /** Called before the first tick, and after each, with the events since the last call if any are kept. */
    default void record(List<Event> events) {}

    /** Called once, if the run gets to its end. */
    default void finish() {}

    /** Called in place of {@link #finish}, with the events of the tick that failed. The world may be in mid-tick. */
    default void fail(List<Event> events, SimulationException failure) {}
}
