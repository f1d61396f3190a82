package org.cellcolony.examples.thinclient;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.List;
import java.util.Queue;
import org.cellcolony.Frame;
import org.cellcolony.OrderLog;
import org.cellcolony.event.Event;
import org.cellcolony.order.Order;
import org.cellcolony.order.Selection;
import org.jspecify.annotations.Nullable;

/** Plays red with no world of its own: it reads frames from bytes, prints what they show, and sends orders as bytes. */
final class Client {
    private static final int TICKS_PER_LINE = 80;

    private final Queue<byte[]> frames;
    private final Queue<byte[]> orders;
    private final PrintStream out;
    private @Nullable Frame shown;
    private long wholeBytes;
    private long changeBytes;
    private long changes;

    Client(Queue<byte[]> frames, Queue<byte[]> orders, PrintStream out) {
        this.frames = frames;
        this.orders = orders;
        this.out = out;
    }

    /** Reads every frame that has come. It may skip none, since each is the change from the one before. */
    void receive() {
        while (!frames.isEmpty()) {
            byte[] message = frames.remove();
            if (shown == null) {
                shown = Frame.fromBytes(message);
                wholeBytes = message.length;
                giveOrders(shown);
            } else {
                shown = Frame.fromBytes(message, shown);
                changeBytes += message.length;
                changes++;
            }
            show(shown);
        }
    }

    /** Sends a scout toward blue's corner, and tries to make blue stand still. */
    private void giveOrders(Frame frame) {
        long scout = frame.colony("red").cells().get(0).id();
        List<Order> turn = List.of(
                Selection.ids(scout).moveTo(0.7 * frame.width(), 0.7 * frame.height()),
                Selection.all().ofColony("blue").hold());
        orders.add(OrderLog.of(turn).toJson().getBytes(UTF_8));
    }

    private void show(Frame frame) {
        for (Event event : frame.events()) {
            if (event.kind() == Event.Kind.ORDER_REFUSED) {
                out.printf(
                        "Refused \"%s\": %s%n",
                        event.order().orElseThrow(), event.reason().orElseThrow());
            }
        }
        if (frame.tick() % TICKS_PER_LINE == 0) {
            out.printf(
                    "%2.0f s: %2d red, and in sight %2d blue and %2d bases%n",
                    frame.seconds(),
                    frame.colony("red").population(),
                    frame.colony("blue").population(),
                    frame.food().size());
        }
    }

    void printTraffic() {
        out.printf(
                "Received a whole frame of %d bytes, then %d changes in %d bytes%n", wholeBytes, changes, changeBytes);
    }
}
