package org.cellcolony.ai.internal.process;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.cellcolony.internal.catalog.BotCommand;
import org.cellcolony.internal.catalog.PerWorldPolicy;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.jspecify.annotations.Nullable;

/** The policy {@code exec:COMMAND}. Each world that plays it starts a process of its own. */
public final class ProcessPolicy implements PerWorldPolicy {
    private final BotCommand command;
    private final Duration timeLimit;
    private final @Nullable PrintStream errors;
    private final PolicySpec spec;

    /** With no stream for them, a process's errors go to this program's standard error. */
    public ProcessPolicy(BotCommand command, Duration timeLimit, @Nullable PrintStream errors, PolicySpec spec) {
        this.command = command;
        this.timeLimit = timeLimit;
        this.errors = errors;
        this.spec = spec;
    }

    @Override
    public Player newPlayer() {
        return new ProcessPlayer(
                () -> BotProcess.start(command, Objects.requireNonNullElse(errors, System.err)), timeLimit, spec);
    }

    @Override
    public void decide(Perception cell, Intention next) {
        throw new IllegalStateException(Words.quote(spec.name())
                + " is a process, which plays a whole colony; hand it to the world itself, not to another policy");
    }

    @Override
    public Optional<PolicySpec> spec() {
        return Optional.of(spec);
    }

    @Override
    public Policy named(PolicySpec newSpec) {
        return new ProcessPolicy(command, timeLimit, errors, newSpec);
    }
}
