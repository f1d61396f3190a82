package org.cellcolony.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.order.Order;
import org.junit.jupiter.api.Test;

class LookAheadTest {
    private static World shortDuel(long seed) {
        return World.builder(Scenarios.duel().with("stop.seconds", 42))
                .seed(seed)
                .build();
    }

    @Test
    void lookingAheadBeatsThePolicyAlone() {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        LookAhead.compare(List.of(shortDuel(1), shortDuel(2), shortDuel(3)), new PrintStream(printed, true, UTF_8));
        assertThat(printed.toString(UTF_8))
                .hasLineCount(6)
                .containsPattern("Red won [0-2] of 3 alone, and 3 looking ahead");
    }

    @Test
    void thinkingLeavesTheWorldAsItWasAndTheForecastComesTrue() {
        World world = shortDuel(1);
        world.advance(25);
        String hash = world.hash();
        Order best = LookAhead.bestOrder(world).orElseThrow();
        int forecast = LookAhead.leadAfter(world, List.of(best));
        assertThat(forecast).isGreaterThan(LookAhead.leadAfter(world, List.of()));
        assertThat(world.hash()).isEqualTo(hash);
        assertThat(world.orderLog().orders()).isEmpty();

        world.submit(best);
        world.run();
        assertThat(LookAhead.lead(world)).isEqualTo(forecast);
    }
}
