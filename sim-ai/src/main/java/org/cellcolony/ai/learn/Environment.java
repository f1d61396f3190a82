package org.cellcolony.ai.learn;

import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.Scenario;
import org.cellcolony.WorldView;
import org.cellcolony.ai.internal.WorkerPool;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;

/**
 * Many worlds in which a learner steers the cells of one colony. It writes {@link Buffers#actions()}, calls {@link
 * #step}, and reads the other buffers. An environment belongs to one thread at a time.
 *
 * <p>A cell keeps its slot for life. In the step in which it dies or splits, the slot has its last reward and its fate,
 * and a step later it is free. Cells beyond the slots follow the fallback policy until one is.
 */
public final class Environment implements AutoCloseable {
    private final Buffers buffers;
    private final List<Episode> episodes;
    private final WorkerPool pool;
    private final int slots;
    private final int interval;
    private boolean isClosed;

    Environment(EnvironmentBuilder settings) {
        slots = settings.slots;
        interval = settings.schedule.interval();
        buffers = new Buffers(settings.worlds, slots);
        episodes = IntStream.range(0, settings.worlds)
                .mapToObj(world -> new Episode(settings, buffers, world))
                .toList();
        pool = new WorkerPool(settings.threads);
    }

    /** Starts an environment in which the learner plays this colony. */
    public static EnvironmentBuilder builder(Scenario scenario, String colony) {
        return new EnvironmentBuilder(scenario, colony);
    }

    /** Starts a new episode in every world. World number n gets the seed plus n. */
    public void reset(long seed) {
        checkOpen();
        pool.forEach(episodes.size(), world -> episodes.get(world).reset(seed + world));
    }

    /** Starts a new episode in one world. Nothing of its earlier ones is left, in the world or in its buffers. */
    public void reset(int world, long seed) {
        checkOpen();
        episode(world).reset(seed);
    }

    /**
     * Carries out the actions for one interval. A world whose episode is over stays as it is, with rewards of 0.
     *
     * @throws InvalidInputException if a living cell's action is no number of an {@link Action}; no world has then moved
     */
    public void step() {
        checkOpen();
        episodes.forEach(Episode::checkActions);
        pool.forEach(episodes.size(), world -> episodes.get(world).step());
    }

    /** The same object for the environment's whole life. */
    public Buffers buffers() {
        return buffers;
    }

    /** One world as it is now, to read. A reset replaces it. */
    public WorldView world(int world) {
        return episode(world).world();
    }

    /** The number of worlds. */
    public int worlds() {
        return episodes.size();
    }

    /** The slots in each world. */
    public int slots() {
        return slots;
    }

    /** The ticks in one step. */
    public int interval() {
        return interval;
    }

    private Episode episode(int world) {
        return episodes.get(Range.whole(0, episodes.size() - 1).checkInt("world", world));
    }

    private void checkOpen() {
        if (isClosed) {
            throw new IllegalStateException("the environment is closed");
        }
    }

    /** Ends its threads. The buffers can still be read. */
    @Override
    public void close() {
        isClosed = true;
        pool.close();
    }
}
