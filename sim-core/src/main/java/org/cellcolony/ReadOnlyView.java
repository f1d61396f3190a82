package org.cellcolony;

import org.cellcolony.internal.state.WorldState;

/** A live world for a rule or a measure, which no cast turns into a {@link World}. */
final class ReadOnlyView extends WorldView {
    ReadOnlyView(WorldState state) {
        super(state);
    }
}
