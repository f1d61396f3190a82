package org.cellcolony.ai.internal.process;

import org.cellcolony.policy.SeenFood;

/** A copy of a base as a cell saw it, which outlives the call. */
record KnownBase(
        long id,
        double x,
        double y,
        double radius,
        double distance,
        double amount,
        int seats,
        int freeSeats,
        String kind,
        double worth)
        implements SeenFood {
    static KnownBase of(SeenFood base) {
        return new KnownBase(
                base.id(),
                base.x(),
                base.y(),
                base.radius(),
                base.distance(),
                base.amount(),
                base.seats(),
                base.freeSeats(),
                base.kind(),
                base.worth());
    }

    /** One that no cell sees now. The world goes by the id alone, and finds the walk impossible. */
    static KnownBase unseen(long id) {
        return new KnownBase(id, 0, 0, 0, 0, 0, 0, 0, "", 0);
    }
}
