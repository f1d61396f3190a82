package org.cellcolony.benchmarks;

import org.cellcolony.Scenario;

/** {@link WholeTick} under a map whose wall tiles are scattered one by one, which makes far more corners. */
public class AmongPillars extends WholeTick {
    @Override
    Scenario scenario() {
        return WalledMeadow.of(side, 1);
    }
}
