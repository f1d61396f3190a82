package org.cellcolony.ai.learn;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.event.Event;
import org.cellcolony.rules.StopReason;
import org.jspecify.annotations.Nullable;

/** One world of an environment, from a reset to its end. */
final class Episode {
    private final EnvironmentSettings settings;
    private final Buffers buffers;
    private final int index;
    private final List<LearningColony> learners;
    private @Nullable World world;
    private @Nullable ActionLog log;
    private @Nullable EpisodeLog previous;

    Episode(EnvironmentSettings settings, Buffers buffers, int index) {
        this.settings = settings;
        this.buffers = buffers;
        this.index = index;
        List<String> names = settings.colonies();
        learners = IntStream.range(0, names.size())
                .mapToObj(place -> LearningColony.of(names.get(place), index * names.size() + place, settings, buffers))
                .toList();
    }

    World world() {
        if (world == null) {
            throw new IllegalStateException("world " + index + " has no episode; call reset first");
        }
        return world;
    }

    /** The watcher sees the world at time zero and after the first tick. A world that cannot be built leaves all as it was. */
    void reset(EpisodeSetup setup, long seed, BiConsumer<World, List<Event>> watcher) {
        WorldBuilder builder = World.builder(setup.scenario()).seed(seed);
        learners.forEach(learner -> builder.policy(learner.name(), learner.policy()));
        setup.opponents().forEach(builder::policy);
        World fresh = builder.build();
        if (world != null) {
            previous = log();
            world.close();
        }
        world = fresh;
        log = new ActionLog(setup);
        learners.forEach(learner -> learner.slots().clear());
        learners.forEach(learner -> learner.policy().observeAt(1));
        fresh.recordEvents(true);
        watcher.accept(fresh, List.of());
        try {
            fresh.step();
        } catch (SimulationException e) {
            // An observer that does not fit the scenario, such as a grid of a field that it lacks, shows in the first
            // tick.
            if (e.getCause() instanceof InvalidInputException unfit
                    && learners.stream().anyMatch(learner -> e.colony().equals(Optional.of(learner.name())))) {
                throw new InvalidInputException(
                        "the observer " + settings.layout().observer.name() + ": " + unfit.getMessage(), e);
            }
            throw e;
        }
        watcher.accept(fresh, fresh.takeEvents());
        learners.forEach(learner -> learner.rewards().start(fresh));
        publish(fresh);
    }

    void checkActions() {
        if (!isOver(world())) {
            forEachAlive(
                    slot -> settings.layout().actionSet.choice(buffers.actions().get(slot)));
        }
    }

    /** The watcher sees the world after each tick. */
    void step(BiConsumer<World, List<Event>> watcher) {
        World running = world();
        for (LearningColony learner : learners) {
            learner.slots().beginStep();
            learner.rewards().beginStep();
        }
        if (isOver(running)) {
            return;
        }
        requireNonNull(log).addStep(this, buffers, settings.layout());
        Scenario scenario = running.scenario();
        long observedTick = Math.min(running.tick() + settings.interval(), scenario.ticksIn(scenario.stopSeconds()));
        for (LearningColony learner : learners) {
            learner.slots().forEachAlive(slot -> learner.policy().assign(slot, buffers));
            learner.policy().observeAt(observedTick);
        }
        do {
            running.step();
            List<Event> events = running.takeEvents();
            learners.forEach(
                    learner -> events.forEach(event -> learner.rewards().count(event, running)));
            watcher.accept(running, events);
        } while (running.tick() < observedTick && !isOver(running));
        learners.forEach(learner -> learner.rewards().endStep(running, isOver(running)));
        publish(running);
    }

    void forEachAlive(IntConsumer visitor) {
        learners.forEach(learner -> learner.slots().forEachAlive(visitor));
    }

    int aliveCount() {
        return learners.stream()
                .mapToInt(learner -> learner.slots().aliveCount())
                .sum();
    }

    EpisodeLog log() {
        return new EpisodeLog(settings, world().seed(), world().hash(), requireNonNull(log));
    }

    Optional<EpisodeLog> previousLog() {
        return Optional.ofNullable(previous);
    }

    void close() {
        if (world != null) {
            world.close();
        }
    }

    private boolean hasLearners(World running) {
        for (LearningColony learner : learners) {
            if (running.colony(learner.name()).population() > 0) {
                return true;
            }
        }
        return false;
    }

    private boolean isOver(World running) {
        return !hasLearners(running) || running.stopReason().isPresent();
    }

    private void publish(World running) {
        boolean isCutOff = hasLearners(running)
                && running.stopReason()
                        .filter(reason -> reason == StopReason.TIME || reason == StopReason.MAX_CELLS)
                        .isPresent();
        buffers.truncated().put(index, (byte) (isCutOff ? 1 : 0));
        buffers.terminated().put(index, (byte) (isOver(running) && !isCutOff ? 1 : 0));
        for (LearningColony learner : learners) {
            learner.slots().linkNewcomersToParents(running);
            buffers.overflow()
                    .put(
                            learner.index(),
                            running.colony(learner.name()).population()
                                    - learner.slots().aliveCount());
        }
    }
}
