package org.cellcolony.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.internal.tick.PhasedEngine;
import org.junit.jupiter.api.Test;

class BenchmarksTest {
    @Test
    void thePhasesAddUpToAWholeTick() {
        Scenario meadow = Scenarios.meadow(9);
        PhasedEngine phased = new PhasedEngine(meadow, Policies.classic());
        World whole = World.of(meadow);
        while (whole.seconds() < 15) {
            whole.step();
            phased.phases().values().forEach(Runnable::run);
        }
        assertThat(HexFormat.of().toHexDigits(phased.hash())).isEqualTo(whole.hash());
        assertThat(phased.phases().keySet()).containsExactlyElementsOf(Phases.NAMES);
    }

    @Test
    void theBaselineMovesAsManyDiscsAsTheMeadowHasCells() {
        StockBox2d stock = new StockBox2d();
        stock.side = 3;
        stock.start();
        Work work = new Work();
        stock.run(work);
        assertThat(work.cellSteps).isEqualTo(90 * work.ticks).isPositive();
    }
}
