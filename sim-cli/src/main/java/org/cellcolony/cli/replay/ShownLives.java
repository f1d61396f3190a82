package org.cellcolony.cli.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.cellcolony.Cell;
import org.cellcolony.WorldView;
import org.cellcolony.event.Event;

/** When each cell began and ended, and who its parent and daughters are. They are halved, by id, when too many. */
final class ShownLives {
    private static final int MOST_LIVES = 100_000;
    private static final int NO_CAUSE = -1;

    private static final class Life {
        final long id;

        /** 0 for none. */
        final long parent;

        final long bornTick;
        final List<Long> daughters = new ArrayList<>(0);
        boolean hasEnded;
        long endTick;

        /** Its place among the causes of death. A split has none. */
        int cause = NO_CAUSE;

        Life(long id, long parent, long bornTick) {
            this.id = id;
            this.parent = parent;
            this.bornTick = bornTick;
        }

        /** The first as her distance from this cell's id, and the second from her sister's; 0 for none. */
        double daughter(int place) {
            return place < daughters.size()
                    ? (double) (daughters.get(place) - (place == 0 ? id : daughters.get(0)))
                    : 0;
        }
    }

    private final WorldView world;
    private final SortedMap<Long, Life> kept = new TreeMap<>();
    private Subsampler subsampler = Subsampler.ALL;
    private boolean hasBegun;

    ShownLives(WorldView world) {
        this.world = world;
    }

    /** Call before the first tick, and after each. Of what happened before the first call, it knows only who lives. */
    @SuppressWarnings("EnumOrdinal") // The page's header lists the causes in the same order.
    void record(List<Event> events) {
        if (!hasBegun) {
            hasBegun = true;
            for (Cell cell : world.cells()) {
                long born = world.tick() - Math.round(cell.age() / world.tickSeconds());
                begin(cell.id(), cell.parentId().orElse(0), born);
            }
            return;
        }
        for (Event event : events) {
            switch (event.kind()) {
                case BORN -> {
                    begin(event.id(), event.otherId(), event.tick());
                    find(event.otherId()).ifPresent(parent -> parent.daughters.add(event.id()));
                }
                case SPLIT, DIED ->
                    find(event.id()).ifPresent(life -> {
                        life.hasEnded = true;
                        life.endTick = event.tick();
                        life.cause = event.cause().map(Enum::ordinal).orElse(NO_CAUSE);
                    });
                default -> {}
            }
        }
    }

    /** About one life in this many is kept. */
    long stride() {
        return subsampler.stride();
    }

    /** A life that has not ended lasts -1 ticks. */
    void addTo(Block block) {
        block.table("lives", List.copyOf(kept.values()))
                .deltas("id", 1, life -> (double) life.id)
                .deltas("parent", 1, life -> (double) life.parent)
                .deltas("born", 1, life -> (double) life.bornTick)
                .column("ticks", 1, life -> life.hasEnded ? (double) (life.endTick - life.bornTick) : -1)
                .column("cause", 1, life -> life.cause)
                .column("toDaughter", 1, life -> life.daughter(0))
                .column("toSister", 1, life -> life.daughter(1));
    }

    private Optional<Life> find(long id) {
        return Optional.ofNullable(kept.get(id));
    }

    private void begin(long id, long parent, long tick) {
        if (subsampler.passes(id)) {
            kept.put(id, new Life(id, parent, tick));
        }
        while (kept.size() > MOST_LIVES) {
            subsampler = subsampler.halved();
            kept.keySet().removeIf(each -> !subsampler.passes(each));
        }
    }
}
