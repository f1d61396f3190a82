package org.cellcolony.cli.internal.options;

import java.time.Duration;
import java.util.Optional;
import org.cellcolony.ai.Guard;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.internal.document.Range;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that limit what a policy's code may use. */
public final class LimitOptions {
    @Option(
            names = "--guard",
            description =
                    "Give each policy that is Java code a budget for each decision, and only a harmless part of the JDK.")
    boolean isGuarded;

    @Option(
            names = "--budget",
            paramLabel = "N",
            description =
                    "The guard's steps for each decision, and a quarter of its bytes. It turns the guard on. The default is 1000000.")
    @Nullable
    String budget;

    @Option(
            names = "--time-limit",
            paramLabel = "S",
            description = "Seconds on the wall clock for each answer of an exec: policy. The default is 2.")
    @Nullable
    String timeLimit;

    public Optional<Guard> guard() {
        return budget == null
                ? Optional.of(Guard.standard()).filter(unused -> isGuarded)
                : Optional.of(Guard.ofBudget((long) Arguments.number("--budget", budget, Range.whole(1, 1e9))));
    }

    public Optional<Duration> timeLimit() {
        return Optional.ofNullable(timeLimit)
                .map(seconds -> Duration.ofMillis(
                        Math.round(1000 * Arguments.number("--time-limit", seconds, Range.of(0.001, 1e6)))));
    }

    /** It allows code, and its paths start at the working folder. */
    public PolicyLoader loader() {
        PolicyLoader plain = PolicyLoader.allowingCode();
        PolicyLoader guarded = guard().map(plain::withGuard).orElse(plain);
        return timeLimit().map(guarded::withTimeLimit).orElse(guarded);
    }
}
