package org.cellcolony.benchmarks.mason;

import sim.field.continuous.Continuous2D;

/** A regrowing base. It is in the field of free bases just while it has a meal and a seat to give. */
final class Base extends Located {
    static final double RADIUS = 100;

    private static final int SEATS = 10;
    /** Food is counted in what regrows in one tick. */
    private static final int MEAL = 10;

    private static final int FULL = 100 * MEAL;

    private final Continuous2D freeBases;
    private int food = FULL;
    private int seatsTaken;
    private boolean isFree;

    Base(double x, double y, Continuous2D freeBases) {
        super(x, y);
        this.freeBases = freeBases;
    }

    boolean hasMeal() {
        return food >= MEAL;
    }

    void regrow() {
        food = Math.min(FULL, food + 1);
        refile();
    }

    void serveMeal() {
        food -= MEAL;
        refile();
    }

    void changeSeatsTaken(int change) {
        seatsTaken += change;
        refile();
    }

    private void refile() {
        if (isFree != (hasMeal() && seatsTaken < SEATS)) {
            isFree = !isFree;
            if (isFree) {
                freeBases.setObjectLocation(this, place());
            } else {
                freeBases.remove(this);
            }
        }
    }
}
