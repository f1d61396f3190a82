package org.cellcolony;

import org.cellcolony.internal.space.Discs;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.jspecify.annotations.Nullable;

/**
 * A read-only handle on a cell or a food base. It follows its entity from tick to tick and is never bound to another.
 * Once the entity is gone, {@link #isAlive()} is false, {@link #id()} still answers, and all else throws {@link
 * IllegalStateException}.
 */
public abstract class Entity {
    final WorldState state;
    private final long id;
    private int lastSlot;

    Entity(WorldState state, long id, int slot) {
        this.state = state;
        this.id = id;
        this.lastSlot = slot;
    }

    /** The id, which no other entity of this world has or will have. */
    public final long id() {
        return id;
    }

    /** Whether the entity is still in the world. A cell that has split is not. */
    public final boolean isAlive() {
        lastSlot = find(lastSlot);
        return lastSlot != Cells.NONE;
    }

    /** The x of the centre. */
    public final double x() {
        return discs().x(slot());
    }

    /** The y of the centre. */
    public final double y() {
        return discs().y(slot());
    }

    /** The radius. */
    public final double radius() {
        return discs().radius(slot());
    }

    abstract Discs discs();

    abstract int find(int hint);

    final int slot() {
        if (!isAlive()) {
            throw new IllegalStateException(this + " is no longer in the world; ask isAlive() first");
        }
        return lastSlot;
    }

    /** Two handles are equal if they are on the same entity of the same world. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Entity entity && entity.state == state && entity.id == id;
    }

    @Override
    public final int hashCode() {
        return Long.hashCode(id);
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + " " + id;
    }
}
