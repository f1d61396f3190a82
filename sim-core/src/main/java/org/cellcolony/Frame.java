package org.cellcolony;

import org.cellcolony.internal.state.WorldState;

/**
 * A world as it was at one tick, for a render thread to keep. It never changes, and any thread may read it. Its cells
 * and food are handles on the frame, so match them with a world's or another frame's by id.
 */
public final class Frame extends WorldView {
    Frame(WorldState frozen) {
        super(frozen);
    }
}
