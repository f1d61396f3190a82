package org.cellcolony.examples;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cellcolony.Cell;
import org.cellcolony.Food;
import org.cellcolony.World;
import org.cellcolony.WorldView;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.order.Order;
import org.cellcolony.order.Selection;

/**
 * A bot for red that tries orders on forks of the world, and gives the best to the real one. A fork goes on exactly as
 * its world would, so the bot also foresees blue's moves and all chance.
 */
public final class LookAhead {
    private static final double TURN_SECONDS = 5;
    private static final double HORIZON_SECONDS = 20;
    private static final int BASES_TRIED = 4;
    private static final int SETTLERS = 6;
    private static final List<String> DEFAULT_SEEDS = List.of("1", "2", "3");

    private LookAhead() {}

    /** Plays the duel for each seed given, without and with looking ahead. */
    public static void main(String[] args) {
        List<String> seeds = args.length == 0 ? DEFAULT_SEEDS : Arrays.asList(args);
        compare(
                seeds.stream()
                        .map(seed -> World.builder(Scenarios.duel())
                                .seed(Long.parseLong(seed))
                                .build())
                        .toList(),
                System.out);
    }

    /** Plays each world to its end, and a fork of it with the bot. */
    static void compare(List<World> worlds, PrintStream out) {
        out.println("Cells at the end of the duel, red : blue");
        out.println("seed   policy alone   looking ahead");
        int winsAlone = 0;
        int winsAhead = 0;
        for (World alone : worlds) {
            try (World ahead = alone.fork()) {
                alone.run();
                play(ahead);
                out.printf("%4d   %12s   %13s%n", alone.seed(), score(alone), score(ahead));
                winsAlone += lead(alone) > 0 ? 1 : 0;
                winsAhead += lead(ahead) > 0 ? 1 : 0;
            }
        }
        out.printf("Red won %d of %d alone, and %d looking ahead.%n", winsAlone, worlds.size(), winsAhead);
    }

    /** Commands red until the run is over. */
    private static void play(World world) {
        while (world.stopReason().isEmpty()) {
            bestOrder(world).ifPresent(world::submit);
            world.runFor(TURN_SECONDS);
        }
    }

    /** The candidate that leaves red furthest ahead. Empty if none beats giving no order. */
    static Optional<Order> bestOrder(World world) {
        Optional<Order> best = Optional.empty();
        int bestLead = leadAfter(world, List.of());
        for (Order order : candidates(world)) {
            int lead = leadAfter(world, List.of(order));
            if (lead > bestLead) {
                best = Optional.of(order);
                bestLead = lead;
            }
        }
        return best;
    }

    /** Red's lead at the horizon, if these orders are given now. */
    static int leadAfter(World world, List<Order> orders) {
        try (World future = world.fork()) {
            orders.forEach(future::submit);
            future.runFor(HORIZON_SECONDS);
            return lead(future);
        }
    }

    static int lead(WorldView world) {
        return world.colony("red").population() - world.colony("blue").population();
    }

    /** For each of the nearest bases with room: send a few settlers, or send everyone who has no seat. */
    private static List<Order> candidates(WorldView world) {
        List<Cell> red = world.colony("red").cells();
        List<Cell> seatless = red.stream().filter(cell -> cell.seat().isEmpty()).toList();
        List<Order> orders = new ArrayList<>();
        for (Food base : nearestBasesWithRoom(world, red)) {
            orders.add(select(nearest(red, base)).feedAt(base.id()));
            if (!seatless.isEmpty()) {
                orders.add(select(seatless).feedAt(base.id()));
            }
        }
        return orders;
    }

    private static List<Food> nearestBasesWithRoom(WorldView world, List<Cell> cells) {
        return world.food().stream()
                .filter(base -> base.seatsTaken() < base.seats() && base.amount() >= SETTLERS)
                .sorted(Comparator.comparingDouble(base ->
                        cells.stream().mapToDouble(cell -> distance(cell, base)).sum()))
                .limit(BASES_TRIED)
                .toList();
    }

    /** The settlers for a base: its nearest cells, but no more than half of the colony. */
    private static List<Cell> nearest(List<Cell> cells, Food base) {
        return cells.stream()
                .sorted(Comparator.comparingDouble(cell -> distance(cell, base)))
                .limit(Math.min(SETTLERS, cells.size() / 2))
                .toList();
    }

    private static Selection select(List<Cell> cells) {
        return Selection.ids(cells.stream().map(Cell::id).toList());
    }

    // StrictMath, so that the bot plays alike on every machine.
    private static double distance(Cell cell, Food base) {
        return StrictMath.hypot(cell.x() - base.x(), cell.y() - base.y());
    }

    private static String score(WorldView world) {
        return world.colony("red").population() + " : " + world.colony("blue").population();
    }
}
