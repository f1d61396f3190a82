package org.cellcolony;

import java.util.List;
import org.cellcolony.policy.Parameter;

/**
 * A law of your own, which runs at the end of each tick, after the schedule and the rules before it.
 *
 * <pre>{@code
 * Rule frost = tick -> tick.cells().forEach(cell -> tick.damage(cell, cell.isHungry() ? 0.1 : 0));
 * }</pre>
 *
 * <p>Like a policy, a rule holds no state of its own: it keeps what it must in variables, and takes its random numbers
 * from its context. One object may serve several worlds on several threads at once. A rule that keeps to this gives the
 * same run after a fork, a restore or a replay.
 *
 * <p>A scenario can name a rule by the simple name of its class, if a jar lists that in {@code
 * META-INF/services/org.cellcolony.Rule}.
 *
 * @since 0.2.0
 */
@FunctionalInterface
public interface Rule {
    /** Reads the world and edits it. The context, and the lists that it gives, are borrowed for the call. */
    void apply(RuleContext tick);

    /** The parameters that a scenario may set. Any other is refused. */
    default List<Parameter> parameters() {
        return List.of();
    }

    /** This rule with these {@link #parameters}, which is how a lambda declares some. */
    default Rule withParameters(Parameter... parameters) {
        return new RuleWithParameters(this, List.of(parameters));
    }
}
