package org.cellcolony.ai.internal.process;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.cellcolony.internal.catalog.PerWorldPolicy;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.PolicySpec;
import org.jspecify.annotations.Nullable;

/** Plays one colony of one world through a process. A batch runs on one thread, so it keeps the tick's messages in fields. */
final class ProcessPlayer implements PerWorldPolicy.Player {
    /** On top of the time limit, for an interpreter to start and a bot to load what it needs. */
    private static final Duration START_ALLOWANCE = Duration.ofSeconds(10);

    private final Supplier<BotProcess> starter;
    private final Duration timeLimit;
    private final PolicySpec spec;
    private @Nullable BotProcess process;
    private Greeting greeting = Greeting.DEFAULT;
    private @Nullable TickMessage message;
    private @Nullable BotAnswer answer;

    ProcessPlayer(Supplier<BotProcess> starter, Duration timeLimit, PolicySpec spec) {
        this.starter = starter;
        this.timeLimit = timeLimit;
        this.spec = spec;
    }

    @Override
    public Optional<PolicySpec> spec() {
        return Optional.of(spec);
    }

    @Override
    public int observationSize() {
        return 0;
    }

    @Override
    public int actionSize() {
        return 0;
    }

    @Override
    public boolean batchesRestingCells() {
        return true;
    }

    @Override
    public boolean hasBatchAt(long tick) {
        return (tick - 1) % greeting.every() == 0;
    }

    @Override
    public void observe(Perception cell, float[] observations, int offset) {
        if (process == null) {
            process = starter.get();
            greeting = Greeting.read(process.exchange(Greeting.to(cell), timeLimit.plus(START_ALLOWANCE)));
        }
        // After a restore, only the greeting tells that this tick has no batch.
        if (hasBatchAt(cell.tick())) {
            if (message == null) {
                message = new TickMessage(cell, greeting);
            }
            message.add(cell);
        }
    }

    @Override
    public void decideAll(int count, float[] observations, float[] actions) {
        TickMessage sent = message;
        message = null;
        answer = sent == null ? null : new BotAnswer(requireNonNull(process).exchange(sent.toLine(), timeLimit), sent);
    }

    @Override
    public void act(Perception cell, float[] actions, int offset, Intention next) {
        if (answer != null) {
            answer.carryOut(cell.id(), next);
        }
    }

    @Override
    public void release() {
        if (process != null) {
            process.end();
            process = null;
        }
    }
}
