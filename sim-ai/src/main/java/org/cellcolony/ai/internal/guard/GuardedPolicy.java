package org.cellcolony.ai.internal.guard;

import org.cellcolony.ai.internal.PolicyFields;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;

/** Gives each decision of a policy its budget. */
record GuardedPolicy(Policy wrapped, GuardedCopy copy) implements Policy, PolicyFields.Wrapper {
    /** Not through {@link GuardedCopy#run}, whose lambda each cell would pay for. */
    @Override
    public void decide(Perception cell, Intention next) {
        Meter meter = copy.start(1);
        try {
            wrapped.decide(cell, next);
        } catch (Throwable e) {
            throw copy.faultOf(e, meter, 1);
        }
        copy.finish(wrapped, meter, 1);
    }
}
