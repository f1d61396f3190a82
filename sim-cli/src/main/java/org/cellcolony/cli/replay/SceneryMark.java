package org.cellcolony.cli.replay;

/** A kind of terrain. The page's key lists those that some version of the scenery has. */
enum SceneryMark {
    WALL(1),
    SLOW(2),
    HARMFUL(4);

    private final int bit;

    SceneryMark(int bit) {
        this.bit = bit;
    }

    /** Its bit in a tile, as in {@code scenery.js}. */
    int bit() {
        return bit;
    }
}
