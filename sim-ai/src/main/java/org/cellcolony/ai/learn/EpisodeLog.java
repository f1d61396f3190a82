package org.cellcolony.ai.learn;

import java.util.List;
import java.util.function.BiConsumer;
import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.event.Event;

/**
 * An episode up to some step, as its seed and the learner's actions. It is enough to play the episode again, tick by tick, so
 * nothing has to be switched on before one turns out to be worth watching. Immutable.
 *
 * @since 0.2.0
 */
public final class EpisodeLog {
    private final EnvironmentSettings settings;
    private final EpisodeSetup setup;
    private final long seed;
    private final String hash;
    private final List<byte[]> steps;
    private final boolean isWhole;

    EpisodeLog(EnvironmentSettings settings, long seed, String hash, ActionLog actions) {
        this.settings = settings;
        this.seed = seed;
        this.hash = hash;
        setup = actions.setup;
        steps = actions.steps();
        isWhole = actions.isWhole();
    }

    /**
     * Plays the episode again in a world of its own.
     *
     * @param watcher gets that world at time zero and after each tick, with the tick's events; it must not change it
     * @throws InvalidInputException if the episode has over 16 MB of actions, or goes otherwise this time because an opponent
     *     or a rule keeps state of its own
     */
    public void play(BiConsumer<World, List<Event>> watcher) {
        if (!isWhole) {
            throw new InvalidInputException("the episode is too long to play again: its actions take over "
                    + (ActionLog.MOST_BYTES >> 20) + " MB");
        }
        Buffers buffers = settings.newBuffers(1);
        Episode again = new Episode(settings, buffers, 0);
        try {
            again.reset(setup, seed, watcher);
            for (int step = 0;
                    step < steps.size() && ActionLog.fill(steps.get(step), again, buffers, settings.layout());
                    step++) {
                again.step(watcher);
            }
            if (!again.world().hash().equals(hash)) {
                throw new InvalidInputException(
                        "the episode went otherwise when it was played again; an opponent, a rule or an observer keeps state of its own");
            }
        } finally {
            again.close();
        }
    }
}
