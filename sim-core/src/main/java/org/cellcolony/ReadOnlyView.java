package org.cellcolony;

import java.util.Optional;
import org.cellcolony.internal.state.Standings;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.rules.StopReason;

/** A live world for a rule, a measure or another reader, which no cast turns into a {@link World}. */
final class ReadOnlyView extends WorldView {
    ReadOnlyView(WorldState state) {
        super(state);
    }

    @Override
    public Optional<StopReason> stopReason() {
        return Standings.stopReasonIfLive(state);
    }
}
