package org.cellcolony.internal.tick;

import org.cellcolony.event.Event;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.space.RangeSearch;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;

/** A team takes an objective by having the only cells on it, and holds it until another does. Neutrals only guard. */
final class Objectives {
    private final WorldState state;
    private final Cells cells;
    private final Sight sight;
    private final RangeSearch search;

    Objectives(WorldState state, Sight sight) {
        this.sight = sight;
        this.state = state;
        this.cells = state.cells;
        search = new RangeSearch(cells.tree());
    }

    void capture() {
        for (int index = 0; index < state.holders.length; index++) {
            int captor = captorOf(state.blueprint.objectives().get(index));
            if (captor != Cells.NONE && !state.isHeldBy(index, state.alliesOf(captor))) {
                state.holders[index] = cells.colony[captor];
                state.events.ofCell(Event.Kind.OBJECTIVE_TAKEN, captor, Cells.NO_ID, index * Fixed.ONE);
            }
        }
    }

    /** The oldest cell on an objective that is not neutral, if all on it are of one team. */
    private int captorOf(Blueprint.ObjectivePlan objective) {
        IntList inside = search.centresWithin(objective.x(), objective.y(), objective.radius(), DiscTree.ALL_GROUPS);
        int captor = Cells.NONE;
        long allies = DiscTree.ALL_GROUPS;
        for (int index = 0; index < inside.size(); index++) {
            int cell = inside.get(index);
            if (!sight.hasLineTo(cell, objective.x(), objective.y())) {
                continue;
            }
            allies &= state.alliesOf(cell);
            if (allies == 0) {
                return Cells.NONE;
            }
            if (!state.isNeutral(cells.colony[cell]) && (captor == Cells.NONE || cells.id[cell] < cells.id[captor])) {
                captor = cell;
            }
        }
        return captor;
    }
}
