package org.cellcolony.cli.replay;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.WorldView;
import org.cellcolony.event.Event;

/** The events that the page shows. They keep their own ticks, whichever frames survive, and are halved when too many. */
final class ShownEvents {
    private static final int MOST_EFFECTS = 100_000;
    private static final int POSITION_STEPS = 64;

    /** Where the event has no other cell, or it is gone, the other radius is the subject's. */
    private record Effect(long serial, Event event, double otherRadius) {}

    private final WorldView world;
    private final List<Effect> kept = new ArrayList<>();
    private Subsampler subsampler = Subsampler.ALL;
    private long seen;

    ShownEvents(WorldView world) {
        this.world = world;
    }

    /** Takes the events of the tick that has just ended, while the cells that they name are still in the world. */
    void record(List<Event> events) {
        for (Event event : events) {
            if (isShown(event) && subsampler.passes(++seen)) {
                keep(event);
            }
        }
    }

    /** About one effect in this many is kept. */
    long stride() {
        return subsampler.stride();
    }

    @SuppressWarnings("EnumOrdinal") // The page's header lists the names in the same order.
    byte[] pack() {
        Block block = new Block();
        block.table("effects", kept)
                .deltas("tick", 1, effect -> (double) effect.event().tick())
                .column("kind", 1, effect -> effect.event().kind().ordinal())
                .column(
                        "cause",
                        1,
                        effect -> effect.event().cause().map(Enum::ordinal).orElse(-1))
                .column("colony", 1, effect -> colonyIndex(effect.event()))
                .deltas("id", 1, effect -> (double) effect.event().id())
                .deltas("x", POSITION_STEPS, effect -> effect.event().x())
                .deltas("y", POSITION_STEPS, effect -> effect.event().y())
                .deltas("radius", 1000, effect -> effect.event().radius())
                .column(
                        "dx",
                        POSITION_STEPS,
                        effect -> effect.event().otherX() - effect.event().x())
                .column(
                        "dy",
                        POSITION_STEPS,
                        effect -> effect.event().otherY() - effect.event().y())
                .deltas("otherRadius", 1000, Effect::otherRadius)
                .column("objective", 1, effect -> objectiveIndex(effect.event()));
        return block.deflate();
    }

    /** The frames already tell what the hidden kinds do. */
    private static boolean isShown(Event event) {
        return switch (event.kind()) {
            case BORN,
                    SEATED,
                    UNSEATED,
                    ATE,
                    FOOD_ADDED,
                    FOOD_EMPTIED,
                    FOOD_GONE,
                    ORDER_REFUSED,
                    IMPOSSIBLE_INTENTION,
                    SLOWED,
                    TAUNTING -> false;
            // With no other cell, it is regeneration or the ground, which act in every tick.
            case HEALED, HARMED -> event.otherId() != 0;
            default -> true;
        };
    }

    private void keep(Event event) {
        kept.add(new Effect(
                seen, event, world.cell(event.otherId()).map(Cell::radius).orElse(event.radius())));
        while (kept.size() > MOST_EFFECTS) {
            subsampler = subsampler.halved();
            kept.removeIf(effect -> !subsampler.passes(effect.serial()));
        }
    }

    private static double objectiveIndex(Event event) {
        return event.kind() == Event.Kind.OBJECTIVE_TAKEN ? event.amount() : 0;
    }

    private int colonyIndex(Event event) {
        return event.colony().map(name -> world.colony(name).index()).orElse(-1);
    }
}
