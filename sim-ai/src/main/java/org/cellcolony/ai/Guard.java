package org.cellcolony.ai;

import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;

/**
 * Limits for a policy that is Java code: a budget for each decision, and only a listed part of the JDK. It counts instructions,
 * not time, so a policy overruns at the same point on every machine. Immutable.
 *
 * <pre>{@code
 * Policy entry = PolicyLoader.allowingCode().withGuard(Guard.standard()).load("Hunter.java");
 * }</pre>
 *
 * <p>It stops mistakes and casual cheating. It is no sandbox: hostile code belongs in a container.
 *
 * @since 0.2.0
 */
public final class Guard {
    private static final long STANDARD_BUDGET = 1_000_000;

    private final long budget;

    private Guard(long budget) {
        this.budget = budget;
    }

    /** A guard with a budget of 1,000,000 steps. */
    public static Guard standard() {
        return new Guard(STANDARD_BUDGET);
    }

    /** A guard under which a decision may take this many steps, from 1 to 10^9, and allocate four times as many bytes. */
    public static Guard ofBudget(long steps) {
        return new Guard((long) Range.whole(1, 1e9).check("budget", (double) steps));
    }

    /** The steps of one decision. A step is about one bytecode instruction. */
    public long budget() {
        return budget;
    }

    @Override
    public String toString() {
        return "a guard with a budget of " + Words.grouped(budget) + " steps";
    }
}
