package org.cellcolony.cli;

/** Watches the world of a run, and only reads it. */
interface Recorder {
    /** Called before the first tick, and after each. */
    default void record() {}

    /** Called once, if the run gets to its end. */
    default void finish() {}
}
