package org.cellcolony.ai.learn;

import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.rules.StopReason;
import org.jspecify.annotations.Nullable;

/** One world of an environment, from a reset to its end. */
final class Episode {
    private final Buffers buffers;
    private final int index;
    private final String colony;
    private final int interval;
    private final long lastTick;
    private final Slots slots;
    private final LearnerPolicy learner;
    private final RewardCounter rewards;
    private final WorldBuilder builder;
    private @Nullable World world;

    Episode(EnvironmentBuilder settings, Buffers buffers, int index) {
        this.buffers = buffers;
        this.index = index;
        colony = settings.colony;
        interval = settings.schedule.interval();
        lastTick = settings.scenario.ticksIn(settings.scenario.stopSeconds());
        slots = new Slots(buffers, index * settings.slots, settings.slots);
        learner = new LearnerPolicy(slots, index * settings.slots, settings.slots, settings.fallback);
        rewards = new RewardCounter(settings.weights, slots, colony);
        builder = World.builder(settings.scenario).policy(colony, learner);
        settings.opponents.forEach(builder::policy);
    }

    World world() {
        if (world == null) {
            throw new IllegalStateException("world " + index + " has no episode; call reset first");
        }
        return world;
    }

    void reset(long seed) {
        world = builder.seed(seed).build();
        slots.clear();
        learner.observeAt(1);
        world.step();
        world.recordEvents(true);
        rewards.start(world);
        buffers.colonyRewards().put(index, 0);
        publish(world);
    }

    void checkActions() {
        if (!isOver(world())) {
            slots.forEachAlive(slot -> Action.of(buffers.actions().get(slot)));
        }
    }

    void step() {
        World running = world();
        slots.beginStep();
        buffers.colonyRewards().put(index, 0);
        if (!isOver(running)) {
            slots.forEachAlive(this::takeAction);
            long observedTick = Math.min(running.tick() + interval, lastTick);
            learner.observeAt(observedTick);
            do {
                running.step();
            } while (running.tick() < observedTick && !isOver(running));
            buffers.colonyRewards().put(index, (float) rewards.count(running, isOver(running)));
            publish(running);
        }
    }

    private void takeAction(int slot) {
        int action = buffers.actions().get(slot);
        boolean isLegal = buffers.legalActions().get(slot * Action.COUNT + action) != 0;
        learner.assign(slot, isLegal ? Action.of(action) : Action.STAY);
    }

    private boolean isOver(World running) {
        return running.colony(colony).population() == 0 || running.stopReason().isPresent();
    }

    private void publish(World running) {
        int population = running.colony(colony).population();
        boolean isCutOff = population > 0
                && running.stopReason()
                        .filter(reason -> reason == StopReason.TIME || reason == StopReason.MAX_CELLS)
                        .isPresent();
        slots.nameParents(running);
        buffers.truncated().put(index, (byte) (isCutOff ? 1 : 0));
        buffers.terminated().put(index, (byte) (isOver(running) && !isCutOff ? 1 : 0));
        buffers.overflow().put(index, population - slots.aliveCount());
    }
}
