package org.cellcolony.examples.thinclient;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.Queue;
import org.cellcolony.Edit;
import org.cellcolony.Frame;
import org.cellcolony.OrderLog;
import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.order.Order;
import org.jspecify.annotations.Nullable;

/** Owns the world. It lets one player command red, and tells that player only what red sees. */
final class Server {
    static final String ISSUER = "player";

    private static final String COLONY = "red";

    private final World world;
    private final Queue<byte[]> orders;
    private final Queue<byte[]> frames;
    private final PrintStream log;
    private @Nullable Frame lastSent;
    private long nextSequence;

    Server(World world, Queue<byte[]> orders, Queue<byte[]> frames, PrintStream log) {
        this.world = world;
        this.orders = orders;
        this.frames = frames;
        this.log = log;
        world.edit(Edit.bindIssuer(ISSUER, COLONY));
        world.recordEvents(true);
    }

    /** Takes the player's orders, runs one tick, and sends its frame: the first whole, and then only the change. */
    void tick() {
        while (!orders.isEmpty()) {
            submit(orders.remove());
        }
        world.step();
        Frame seen = world.frame(world.takeEvents()).seenBy(COLONY);
        frames.add(lastSent == null ? seen.toBytes() : seen.toBytes(lastSent));
        lastSent = seen;
    }

    /** A message may also hold edits, or name another issuer, tick or number. None of that counts. */
    private void submit(byte[] message) {
        try {
            for (Order order : OrderLog.parse(new String(message, UTF_8)).orders()) {
                world.submit(order.issuedBy(ISSUER).atTick(world.tick() + 1).numbered(nextSequence++));
            }
        } catch (InvalidInputException problem) {
            log.println("The server drops the rest of a message: " + problem.getMessage());
        }
    }
}
