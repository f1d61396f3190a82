package org.cellcolony.ai;

import org.cellcolony.ai.internal.Classic;
import org.cellcolony.policy.Policy;

/** The built-in policies. Each can also be asked for by name, in a scenario or on the command line. */
public final class Policies {
    private Policies() {}

    /** Eats when it can, seeks food when hungry, attacks the nearest enemy in sight, and otherwise patrols its base. */
    public static Policy classic() {
        return new Classic();
    }
}
