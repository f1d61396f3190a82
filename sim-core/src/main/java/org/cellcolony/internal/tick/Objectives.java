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

/** A colony takes an objective by having the only cells on it, and holds it until another does. Neutrals only guard. */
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
            if (captor != Cells.NONE && cells.colony[captor] != state.holders[index]) {
                state.holders[index] = cells.colony[captor];
                state.events.ofCell(Event.Kind.OBJECTIVE_TAKEN, captor, Cells.NO_ID, index * Fixed.ONE);
            }
        }
    }

    /** The oldest cell on an objective, if all on it are of one colony that can win. */
    private int captorOf(Blueprint.ObjectivePlan objective) {
        IntList inside = search.centresWithin(objective.x(), objective.y(), objective.radius(), DiscTree.ALL_GROUPS);
        int captor = Cells.NONE;
        for (int index = 0; index < inside.size(); index++) {
            int cell = inside.get(index);
            if (!sight.hasLineTo(cell, objective.x(), objective.y())) {
                continue;
            }
            if (state.isNeutral(cells.colony[cell])
                    || (captor != Cells.NONE && cells.colony[cell] != cells.colony[captor])) {
                return Cells.NONE;
            }
            captor = captor == Cells.NONE || cells.id[cell] < cells.id[captor] ? cell : captor;
        }
        return captor;
    }
}
