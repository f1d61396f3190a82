package org.cellcolony.examples.thinclient;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.cellcolony.Cell;
import org.cellcolony.Edit;
import org.cellcolony.Frame;
import org.cellcolony.OrderLog;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.event.Event;
import org.cellcolony.order.Order;
import org.cellcolony.order.Selection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
    private final World world = World.of(Scenarios.duel());
    private final Queue<byte[]> orders = new ArrayDeque<>();
    private final Queue<byte[]> frames = new ArrayDeque<>();
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final Server server = new Server(world, orders, frames, new PrintStream(log, true, UTF_8));

    private void send(Order order) {
        send(OrderLog.of(List.of(order)).toJson());
    }

    private void send(String message) {
        orders.add(message.getBytes(UTF_8));
    }

    @Test
    void theBytesHoldWhatRedSeesAndNoMore() {
        server.tick();
        Frame shown = Frame.fromBytes(frames.remove());
        assertThat(shown.colony("blue").cells()).isEmpty();
        while (world.seconds() < 80) {
            server.tick();
            shown = Frame.fromBytes(frames.remove(), shown);
            assertThat(shown.cells().stream().map(Cell::id).toList())
                    .isEqualTo(world.cells().stream()
                            .filter(cell -> world.isSeenBy("red", cell.x(), cell.y()))
                            .map(Cell::id)
                            .toList());
        }
        assertThat(shown.colony("blue").cells()).isNotEmpty();
        assertThat(shown.cells())
                .allSatisfy(cell -> assertThat(cell.x())
                        .isCloseTo(world.cell(cell.id()).orElseThrow().x(), within(0.05)));
    }

    @Test
    void onlyTheFirstFrameIsWhole() {
        server.tick();
        server.tick();
        byte[] whole = frames.remove();
        byte[] change = frames.remove();
        assertThat(change).hasSizeLessThan(whole.length / 2);
        assertThatThrownBy(() -> Frame.fromBytes(change)).isInstanceOf(InvalidInputException.class);
    }

    @Test
    void anOrderForBlueIsRefusedWhateverIssuerItNames() {
        send(Selection.all().ofColony("blue").hold().issuedBy("host"));
        server.tick();
        assertThat(world.cells()).allMatch(cell -> cell.order().isEmpty());
        assertThat(Frame.fromBytes(frames.remove()).events())
                .filteredOn(event -> event.kind() == Event.Kind.ORDER_REFUSED)
                .extracting(event -> event.order().orElseThrow().issuer())
                .containsExactly(Server.ISSUER);
    }

    @Test
    void anOrderForAllReachesOnlyRedAndInTheNextTick() {
        send(Selection.all().hold().atTick(1000).numbered(7));
        send(Selection.all().hold().atTick(1000).numbered(7));
        server.tick();
        assertThat(world.cells())
                .filteredOn(cell -> cell.order().isPresent())
                .isEqualTo(world.colony("red").cells());
        assertThat(log.toString(UTF_8)).isEmpty();
    }

    @Test
    void editsInAMessageAreIgnored() {
        World copy = world.fork();
        copy.edit(Edit.remove(Selection.all().ofColony("blue")));
        send(copy.orderLog().toJson());
        server.tick();
        assertThat(world.colony("blue").population()).isEqualTo(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "[1, 2]", "{\"orders\": [{\"do\": \"dance\"}]}"})
    void aBadMessageIsDroppedAndTheNextOneCounts(String message) {
        send(message);
        send(Selection.all().hold());
        server.tick();
        assertThat(log.toString(UTF_8)).startsWith("The server drops");
        assertThat(world.colony("red").cells()).allMatch(cell -> cell.order().isPresent());
    }
}
