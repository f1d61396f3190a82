package org.cellcolony.ai.learn;

import org.cellcolony.error.InvalidInputException;

/** Cells are observed in tick 1 and every {@code interval} ticks after it, and their actions start a tick later. */
record Schedule(int interval) {
    Schedule {
        if (interval < 1) {
            throw new InvalidInputException("interval: " + interval + " is not allowed; give 1 tick or more");
        }
    }

    boolean observesAt(long tick) {
        return (tick - 1) % interval == 0;
    }
}
