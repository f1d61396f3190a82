package org.cellcolony.ai.internal.scripted;

import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;

/** Does nothing, not even eat: a target to practise on, or the mind of a colony that only takes orders. */
public final class Idle implements Policy {
    @Override
    public void decide(Perception cell, Intention next) {
        next.idle();
    }

    /** Offers the policy by name. */
    public static final class Provider extends BuiltInProvider {
        public Provider() {
            super("idle", spec -> new Idle());
        }
    }
}
