package org.cellcolony.cli.replay;

import org.cellcolony.Cell;
import org.cellcolony.rules.Trait;

/** A state that the page marks on a cell. Its key lists those that some frame has. */
enum CellMark {
    HUNGRY("isHungry"),
    HURT("isHurt"),
    FLYING("isFlying"),
    SLOWED("isSlowed"),
    TAUNTING("isTaunting");

    private final String column;

    CellMark(String column) {
        this.column = column;
    }

    String column() {
        return column;
    }

    boolean isOn(Cell cell) {
        return switch (this) {
            case HUNGRY -> cell.isHungry();
            case HURT -> cell.health() < cell.trait(Trait.MAX_HEALTH);
            case FLYING -> cell.trait(Trait.FLIGHT) > 0;
            case SLOWED -> cell.isSlowed();
            case TAUNTING -> cell.isTaunting();
        };
    }
}
