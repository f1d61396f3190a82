package org.cellcolony.examples.thinclient;

import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.Queue;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;

/** Plays the start of a duel between a {@link Server} and a {@link Client}. Two queues stand in for a network. */
public final class ThinClient {
    private static final double SECONDS = 24;

    private ThinClient() {}

    public static void main(String[] args) {
        play(System.out);
    }

    static void play(PrintStream out) {
        Queue<byte[]> frames = new ArrayDeque<>();
        Queue<byte[]> orders = new ArrayDeque<>();
        try (World world = World.of(Scenarios.duel())) {
            Server server = new Server(world, orders, frames, out);
            Client client = new Client(frames, orders, out);
            while (world.seconds() < SECONDS) {
                server.tick();
                client.receive();
            }
            client.printTraffic();
        }
    }
}
