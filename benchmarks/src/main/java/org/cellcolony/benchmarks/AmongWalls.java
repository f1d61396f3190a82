package org.cellcolony.benchmarks;

import org.cellcolony.Scenario;

/** {@link WholeTick} under a map of straight walls, eight tiles long. */
public class AmongWalls extends WholeTick {
    @Override
    Scenario scenario() {
        return WalledMeadow.of(side, 8);
    }
}
