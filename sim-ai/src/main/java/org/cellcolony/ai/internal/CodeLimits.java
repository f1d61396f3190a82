package org.cellcolony.ai.internal;

import java.time.Duration;
import java.util.OptionalLong;
import org.cellcolony.internal.document.Range;

/**
 * What a policy that is code may use.
 *
 * @param budget the guard's steps for each decision; empty for no guard
 * @param timeLimit for each answer of a process, on the wall clock
 */
public record CodeLimits(OptionalLong budget, Duration timeLimit) {
    public static final CodeLimits DEFAULT = new CodeLimits(OptionalLong.empty(), Duration.ofSeconds(2));

    /** These limits where they were set, and the others where not. */
    public CodeLimits or(CodeLimits others) {
        return new CodeLimits(
                budget.isPresent() ? budget : others.budget,
                timeLimit.equals(DEFAULT.timeLimit) ? others.timeLimit : timeLimit);
    }

    public CodeLimits withBudget(long steps) {
        return new CodeLimits(OptionalLong.of(steps), timeLimit);
    }

    public CodeLimits withTimeLimit(Duration limit) {
        Range.of(0.001, 1e6).check("timeLimit", (double) limit.toMillis() / 1000);
        return new CodeLimits(budget, limit);
    }
}
