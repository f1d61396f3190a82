package org.cellcolony.ai.learn;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldView;
import org.cellcolony.ai.internal.WorkerPool;
import org.cellcolony.ai.observe.GlobalState;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Range;
import org.cellcolony.policy.Policy;

/**
 * Many worlds in which a learner steers the cells of one or more colonies. It writes {@link Buffers#actions()}, calls {@link
 * #step}, and reads the other buffers. An environment belongs to one thread at a time.
 *
 * <p>A cell keeps its slot for life. In the step in which it dies or splits, the slot has its last reward and its fate,
 * and a step later it is free. Cells beyond the slots follow the fallback policy until one is.
 */
public final class Environment implements AutoCloseable {

    private final Buffers buffers;
    private final List<Episode> episodes;
    private final WorkerPool pool;
    private final EnvironmentSettings settings;
    private final EpisodeSetup setup;
    private boolean isClosed;

    Environment(EnvironmentSettings settings, EpisodeSetup setup, int worlds, int threads) {
        this.settings = settings;
        this.setup = setup;
        buffers = settings.newBuffers(worlds);
        episodes = IntStream.range(0, worlds)
                .mapToObj(world -> new Episode(settings, buffers, world))
                .toList();
        pool = new WorkerPool(threads);
    }

    /** Starts an environment in which the learner plays this colony. */
    public static EnvironmentBuilder builder(Scenario scenario, String colony) {
        return builder(scenario, List.of(colony));
    }

    /**
     * Starts an environment in which the learner plays all of these colonies at once.
     *
     * @since 0.2.0
     */
    public static EnvironmentBuilder builder(Scenario scenario, List<String> colonies) {
        return new EnvironmentBuilder(scenario, colonies);
    }

    /** Starts a new episode in every world. World number n gets the seed plus n. */
    public void reset(long seed) {
        checkOpen();
        pool.forEach(episodes.size(), world -> episodes.get(world).reset(setup, seed + world, Environment::ignore));
    }

    /** Starts a new episode in one world. Nothing of its earlier ones is left, in the world or in its buffers. */
    public void reset(int world, long seed) {
        checkOpen();
        episode(world).reset(setup, seed, Environment::ignore);
    }

    /**
     * As {@link #reset(int, long)}, but this one episode has another scenario and opponents than the builder's.
     *
     * @param opponents by colony, the policies that replace the scenario's
     * @throws InvalidInputException if the scenario lacks a learning colony or an opponent's; the world is then as it was
     * @since 0.2.0
     */
    public void reset(int world, long seed, Scenario scenario, Map<String, Policy> opponents) {
        checkOpen();
        episode(world).reset(EpisodeSetup.checked(scenario, settings.colonies(), opponents), seed, Environment::ignore);
    }

    /**
     * Carries out the actions for one interval. A world whose episode is over stays as it is, with rewards of 0.
     *
     * @throws InvalidInputException if a living cell's action is no number of the {@link #actionSet}; no world has then moved
     */
    public void step() {
        checkOpen();
        episodes.forEach(Episode::checkActions);
        pool.forEach(episodes.size(), world -> episodes.get(world).step(Environment::ignore));
    }

    /** The same object for the environment's whole life. */
    public Buffers buffers() {
        return buffers;
    }

    /** One world as it is now, to read. A reset replaces it. */
    public WorldView world(int world) {
        return episode(world).world().view();
    }

    /**
     * The {@link GlobalState} of each learning colony now, one after another in the order of the buffers.
     *
     * @since 0.2.0
     */
    public float[] states() {
        FloatBuffer states = FloatBuffer.allocate(Math.multiplyExact(
                worlds() * colonies().size(), GlobalState.features().size()));
        episodes.forEach(episode -> colonies().forEach(colony -> states.put(GlobalState.of(episode.world(), colony))));
        return states.array();
    }

    /**
     * One world's episode so far.
     *
     * @since 0.2.0
     */
    public EpisodeLog log(int world) {
        return episode(world).log();
    }

    /**
     * The episode that the world's last reset ended, if there was one.
     *
     * @since 0.2.0
     */
    public Optional<EpisodeLog> previousLog(int world) {
        return episode(world).previousLog();
    }

    /**
     * The colonies that the learner plays, in the order of the buffers.
     *
     * @since 0.2.0
     */
    public List<String> colonies() {
        return settings.colonies();
    }

    /**
     * What fills the observations.
     *
     * @since 0.2.0
     */
    public Observer observer() {
        return settings.layout().observer;
    }

    /**
     * What the actions and controls mean.
     *
     * @since 0.2.0
     */
    public ActionSet actionSet() {
        return settings.layout().actionSet;
    }

    /** The number of worlds. */
    public int worlds() {
        return episodes.size();
    }

    /** The slots of each learning colony in each world. */
    public int slots() {
        return settings.slots();
    }

    /** The ticks in one step. */
    public int interval() {
        return settings.interval();
    }

    private Episode episode(int world) {
        return episodes.get(Range.whole(0, episodes.size() - 1).checkInt("world", world));
    }

    private static void ignore(World world, List<Event> events) {}

    private void checkOpen() {
        if (isClosed) {
            throw new IllegalStateException("the environment is closed");
        }
    }

    /** Ends its threads, and any process that plays in it. The buffers can still be read. */
    @Override
    public void close() {
        isClosed = true;
        pool.close();
        episodes.forEach(Episode::close);
    }
}
