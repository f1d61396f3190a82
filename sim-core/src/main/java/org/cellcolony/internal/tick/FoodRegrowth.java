package org.cellcolony.internal.tick;

import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.WorldState;

/** Food regrows or disappears. */
final class FoodRegrowth {
    private final WorldState state;
    private final Bases bases;

    FoodRegrowth(WorldState state) {
        this.state = state;
        this.bases = state.bases;
    }

    void regrow() {
        for (int base = 0; base < bases.count; base++) {
            if (bases.regrowth[base] > 0) {
                bases.amount[base] = Math.min(bases.fullAmount[base], bases.amount[base] + bases.regrowth[base]);
            } else if (bases.isPresent[base] && !bases.hasMeal(base)) {
                state.removeBase(base);
            }
        }
        bases.compact(state.cells);
    }
}
