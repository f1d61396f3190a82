package org.cellcolony.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.sweep.internal.recording.Recorders;
import org.junit.jupiter.api.Test;

class RecordersTest {
    @Test
    void aRunThatNeedsNoEventsKeepsNone() {
        World world = World.of(Scenarios.duel());

        new Recorders(world, List.of(new History(world))).record();

        assertThatIllegalStateException().isThrownBy(world::takeEvents);
    }
}
