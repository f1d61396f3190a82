package org.cellcolony.internal.sensing;

import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.Seen;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** A reusable window on one slot, as another cell sees it. */
public abstract class View implements Seen {
    final WorldState state;
    int slot;
    int viewer;

    View(WorldState state) {
        this.state = state;
    }

    /** Returns whether there is anything in that slot. */
    final boolean show(int newSlot, int newViewer) {
        slot = newSlot;
        viewer = newViewer;
        return slot != Cells.NONE;
    }

    /** Where the thing that is seen is stored, in this tick. */
    public int slot() {
        return slot;
    }

    @Override
    public double distance() {
        return Math.sqrt(state.cells.distanceSquared(viewer, x(), y()));
    }

    static final class OfCell extends View implements SeenCell {
        OfCell(WorldState state) {
            super(state);
        }

        @Override
        public long id() {
            return state.cells.id[slot];
        }

        @Override
        public double x() {
            return state.cells.x[slot];
        }

        @Override
        public double y() {
            return state.cells.y[slot];
        }

        @Override
        public double radius() {
            return state.cells.radius(slot);
        }

        @Override
        public String colony() {
            return state.colonyName(state.cells.colony[slot]);
        }

        @Override
        public double health() {
            return Fixed.toDouble(state.cells.health[slot]);
        }

        @Override
        public @Nullable String species() {
            return state.speciesName(slot);
        }

        @Override
        public boolean isNeutral() {
            return state.isNeutral(state.cells.colony[slot]);
        }

        @Override
        public boolean isSlowed() {
            return state.slowOf(slot) > 0;
        }

        @Override
        public boolean isTaunting() {
            return state.isTaunting(slot);
        }

        @Override
        public boolean isResting() {
            return state.isResting(slot);
        }

        @Override
        public double trait(Trait trait) {
            return state.cells.traits[slot].get(trait);
        }

        @Override
        public double variable(String name) {
            return state.cells.variables.get(slot, name);
        }

        @Override
        public double signal() {
            return state.cells.signals.get(slot);
        }
    }

    static final class OfBase extends View implements SeenFood {
        OfBase(WorldState state) {
            super(state);
        }

        @Override
        public long id() {
            return state.bases.id[slot];
        }

        @Override
        public double x() {
            return state.bases.x[slot];
        }

        @Override
        public double y() {
            return state.bases.y[slot];
        }

        @Override
        public double radius() {
            return state.bases.radius[slot];
        }

        @Override
        public double amount() {
            return Fixed.toDouble(state.bases.amount[slot]);
        }

        @Override
        public int seats() {
            return state.bases.seats[slot];
        }

        @Override
        public int freeSeats() {
            return state.bases.freeSeats(slot);
        }

        @Override
        public String kind() {
            return state.kindOf(slot);
        }

        @Override
        public double worth() {
            return state.web.worthOf(viewer, slot);
        }
    }
}
