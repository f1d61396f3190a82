package org.cellcolony.internal.physics;

import java.util.Optional;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.TickWorkers;
import org.cellcolony.internal.util.Vector;

/** Moves the cells and parts those that overlap. Neither mode carries anything from one tick to the next. */
public interface Collisions {
    /** Says where each cell would be after its walk if nothing were in its way. */
    interface Walks {
        /** Reads no other cell, so it may be asked while others move. */
        void destination(int cell, Vector destination);

        /** Whether two cells squeeze past each other, and so are not to be parted. The same from either side. */
        default boolean squeezePast(int cell, int other) {
            return false;
        }
    }

    /** Takes the time that the walks are for, which is at most one tick. */
    void moveAndCollide(double ticks);

    /** Why this mode could not step the world as it is now, if there is a reason. */
    Optional<String> refusal();

    static Collisions of(WorldState state, Walks walks, TickWorkers workers) {
        return switch (state.arena.physics()) {
            case FAST -> new FastCollisions(state, walks, workers);
            case RIGID -> new RigidCollisions(state, walks);
        };
    }
}
