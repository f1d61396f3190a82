package org.cellcolony;

import java.util.Optional;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.WorldState;

/** A live view of a place that colonies fight over. */
public final class Objective {
    private final WorldState state;
    private final int index;

    Objective(WorldState state, int index) {
        this.state = state;
        this.index = index;
    }

    /** The x of its centre. */
    public double x() {
        return plan().x();
    }

    /** The y of its centre. */
    public double y() {
        return plan().y();
    }

    /** A cell whose centre is this near, with no wall between, stands on it. */
    public double radius() {
        return plan().radius();
    }

    /** The colony that took it for its team, which was the last to have the only cells on it. */
    public Optional<Colony> holder() {
        return state.holders[index] == WorldState.NOBODY
                ? Optional.empty()
                : Optional.of(new Colony(state, state.holders[index]));
    }

    private Blueprint.ObjectivePlan plan() {
        return state.blueprint.objectives().get(index);
    }
}
