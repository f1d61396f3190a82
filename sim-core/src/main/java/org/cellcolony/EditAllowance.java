package org.cellcolony;

import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.EditPlan;

/** Counts the edits of one call of a rule, and stops a rule that would never end. */
final class EditAllowance {
    private static final long EDITS = 100_000;
    private static final long EDITS_PER_CELL = 100;

    /** Each makes the terrain anew. */
    private static final long TERRAIN_EDITS = 1000;

    /** Enough for each cell to write to each neighbour in a dense crowd. */
    private static final long VARIABLE_WRITES = 10_000_000;

    private static final long VARIABLE_WRITES_PER_CELL = 1000;

    /** An error, so that a rule that catches its refused edits does not catch this. */
    static final class Spent extends Error {
        private static final long serialVersionUID = 1;

        Spent(long limit, String what) {
            super("it passed its limit of " + Words.grouped(limit) + " " + what + " in one tick");
        }

        @Override
        @SuppressWarnings("OverrideThrowableToString") // The name of the class would tell a user nothing.
        public String toString() {
            return String.valueOf(getMessage());
        }
    }

    private long mostEdits;
    private long mostVariableWrites;
    private long edits;
    private long terrainEdits;
    private long variableWrites;

    void renew(int population) {
        mostEdits = EDITS + EDITS_PER_CELL * population;
        mostVariableWrites = VARIABLE_WRITES + VARIABLE_WRITES_PER_CELL * population;
        edits = 0;
        terrainEdits = 0;
        variableWrites = 0;
    }

    void spend(int count) {
        edits += count;
        if (edits > mostEdits) {
            throw new Spent(mostEdits, "edits");
        }
    }

    void spendOn(EditPlan edit) {
        spend(1);
        if (edit instanceof EditPlan.OfTerrain && ++terrainEdits > TERRAIN_EDITS) {
            throw new Spent(TERRAIN_EDITS, "edits of walls and tiles");
        }
    }

    /** An edit counts once for each cell or base. Only a later one is stopped for that, so one of any size passes. */
    void spendOnFurther(EditPlan edit, int count) {
        edits += edit instanceof EditPlan.OfTerrain || edit instanceof EditPlan.OfField ? 0 : Math.max(0, count - 1);
    }

    void spendOnVariable() {
        if (++variableWrites > mostVariableWrites) {
            throw new Spent(mostVariableWrites, "writes to variables");
        }
    }
}
