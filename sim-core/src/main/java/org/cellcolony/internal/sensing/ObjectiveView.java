package org.cellcolony.internal.sensing;

import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.policy.SeenObjective;
import org.jspecify.annotations.Nullable;

/** A reusable window on an objective, whose slot is its place in the scenario's list. */
final class ObjectiveView extends View implements SeenObjective {
    ObjectiveView(WorldState state) {
        super(state);
    }

    @Override
    public long id() {
        return slot;
    }

    @Override
    public double x() {
        return plan().x();
    }

    @Override
    public double y() {
        return plan().y();
    }

    @Override
    public double radius() {
        return plan().radius();
    }

    @Override
    public @Nullable String holder() {
        return state.holders[slot] == WorldState.NOBODY ? null : state.colonyName(state.holders[slot]);
    }

    @Override
    public boolean isOurs() {
        return state.isHeldBy(slot, state.alliesOf(viewer));
    }

    private Blueprint.ObjectivePlan plan() {
        return state.blueprint.objectives().get(slot);
    }
}
