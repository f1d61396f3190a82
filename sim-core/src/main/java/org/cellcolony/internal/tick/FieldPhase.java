package org.cellcolony.internal.tick;

import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.scenario.Exchange;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.TickWorkers;
import org.jspecify.annotations.Nullable;

/** The fields' part of a tick: their exchange with the cells, and then their own course. */
final class FieldPhase {
    private final WorldState state;
    private final @Nullable FieldExchange exchange;
    private final FieldSpread[] spreads;

    /** Takes a spread for each field. */
    FieldPhase(WorldState state, TickWorkers workers, Meals meals, FieldSpread[] spreads) {
        this.state = state;
        this.spreads = spreads;
        boolean isAnyInvolved =
                state.blueprint.natures().anyMatch(nature -> !nature.exchange().equals(Exchange.NONE));
        exchange = isAnyInvolved ? new FieldExchange(state, workers, meals) : null;
    }

    void run() {
        try {
            if (exchange != null) {
                exchange.exchange();
            }
            for (FieldSpread field : spreads) {
                field.spread(state.dice.key(Dice.Purpose.DECAY, 0));
            }
        } catch (InvalidInputException e) {
            throw new SimulationException("a field overflowed", state.tick, state.seed, e);
        }
    }
}
