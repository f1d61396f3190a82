package org.cellcolony.examples.game;

import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.Edit;
import org.cellcolony.Frame;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.event.Event;
import org.cellcolony.order.Order;

/** The world in time: runs it, pauses it and rewinds it. It hands out only what the player sees. */
final class Match {
    static final String PLAYER = "red";
    static final int REWIND_SECONDS = 5;
    /** One is taken each second. */
    static final int MAX_SNAPSHOTS = 60;

    /** Oldest first, and never empty. */
    private final Deque<Snapshot> history = new ArrayDeque<>();

    private World world;
    private Frame now;
    private Frame tickBefore;
    private boolean isPaused;

    Match(World world) {
        this.world = world;
        // The binding is also how the fog knows whose refusals to show.
        world.edit(Edit.bindIssuer(PLAYER, PLAYER));
        world.recordEvents(true);
        now = world.frame().seenBy(PLAYER);
        tickBefore = now;
        history.add(world.snapshot());
    }

    /** Lets time pass, unless the match is paused or over, and returns what the player saw happen. */
    List<Event> advance(double seconds) {
        List<Event> events = new ArrayList<>();
        // At most a tick at a time, to keep the frame before the last and to stop on the final tick.
        for (double left = seconds; left > 0 && !isPaused && !isOver(); left -= world.tickSeconds()) {
            if (world.advance(Math.min(left, world.tickSeconds())) > 0) {
                tickBefore = now;
                now = world.frame(world.takeEvents()).seenBy(PLAYER);
                events.addAll(now.events());
                keepHistory();
            }
        }
        return events;
    }

    private void keepHistory() {
        if (world.tick() - history.getLast().tick() >= ticksIn(1)) {
            history.addLast(world.snapshot());
        }
        if (history.size() > MAX_SNAPSHOTS) {
            history.removeFirst();
        }
    }

    /** Goes back {@link #REWIND_SECONDS}, or as far as the history reaches. Later orders and edits are forgotten. */
    void rewind() {
        long goal = world.tick() - ticksIn(REWIND_SECONDS);
        while (history.size() > 1 && history.getLast().tick() > goal) {
            history.removeLast();
        }
        world.close();
        world = history.getLast().restore();
        world.recordEvents(true);
        now = world.frame().seenBy(PLAYER);
        tickBefore = now;
    }

    private long ticksIn(double seconds) {
        return world.scenario().ticksIn(seconds);
    }

    void submit(Order order) {
        world.submit(order.issuedBy(PLAYER));
    }

    /** An edit shows at once, also during a pause. */
    void edit(Edit edit) {
        world.edit(edit);
        now = world.frame().seenBy(PLAYER);
    }

    void togglePause() {
        isPaused = !isPaused;
    }

    boolean isPaused() {
        return isPaused;
    }

    boolean isOver() {
        return world.stopReason().isPresent();
    }

    /** The second at which the larger colony wins. */
    double timeLimit() {
        return world.scenario().stopSeconds();
    }

    /** What the player sees of the world after its latest tick or edit. */
    Frame now() {
        return now;
    }

    /** Where to draw a cell of {@link #now}: on its way from where it was a tick before. */
    Point2D drawnAt(Cell cell) {
        Cell before = tickBefore.cell(cell.id()).orElse(cell);
        double part = world.tickFraction();
        return new Point2D.Double(
                before.x() + (cell.x() - before.x()) * part, before.y() + (cell.y() - before.y()) * part);
    }

    static boolean isPlayers(Cell cell) {
        return cell.colony().name().equals(PLAYER);
    }
}
