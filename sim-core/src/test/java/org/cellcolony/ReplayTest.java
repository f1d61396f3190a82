package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.arena;
import static org.cellcolony.Fixtures.step;
import static org.cellcolony.Fixtures.walkingTo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.order.Selection;
import org.junit.jupiter.api.Test;

/** What an order log says of the rules and the policies that made it. */
class ReplayTest {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures");

    @Test
    void theFormatTwoFixtureOpensWholeAndReplays() throws IOException {
        Path file = FIXTURES.resolve("orders-format-2.json");
        OrderLog log = OrderLog.load(file);
        World world = arena(walkingTo(500, 100), IDLE).replay(log).build();
        step(world, 20);

        assertThat(log.toJson()).isEqualTo(Files.readString(file));
        assertThat(log.rulesVersion()).hasValue(1);
        assertThat(log.hash()).contains(world.hash());
    }

    @Test
    void aLogNamesItsRules() {
        String recorded = arena(IDLE, IDLE).build().orderLog().toJson();
        assertThat(OrderLog.parse(recorded).rulesVersion()).hasValue(World.rulesVersion());
        assertThat(OrderLog.load(FIXTURES.resolve("orders-format-1.json")).rulesVersion())
                .hasValue(1);
    }

    @Test
    void ordersAloneHaveNoRulesAndStayInFormatOne() {
        OrderLog message = OrderLog.of(List.of(Selection.ids(1).hold()));
        assertThat(message.rulesVersion()).isEmpty();
        assertThat(message.toJson()).contains("\"format\": 1");
    }

    @Test
    void aLogOfNewerRulesIsNotReplayed() {
        int newer = World.rulesVersion() + 1;
        OrderLog log = OrderLog.parse("{format: 2, rules: " + newer + ", orders: []}");
        assertThatThrownBy(() -> arena(IDLE, IDLE).replay(log).build())
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("rules version " + newer + ", newer than the " + World.rulesVersion());
        assertThatThrownBy(() -> arena(IDLE, IDLE).build().replay(log)).hasMessageContaining("newer than");
    }
}
