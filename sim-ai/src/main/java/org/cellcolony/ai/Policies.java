package org.cellcolony.ai;

import org.cellcolony.ai.internal.Classic;
import org.cellcolony.ai.internal.Conqueror;
import org.cellcolony.ai.internal.Forager;
import org.cellcolony.ai.internal.Guardian;
import org.cellcolony.ai.internal.Idle;
import org.cellcolony.ai.internal.Raider;
import org.cellcolony.ai.internal.Trained;
import org.cellcolony.ai.internal.Whim;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/** The built-in policies. Each can also be asked for by name, in a scenario or on the command line. */
public final class Policies {
    private Policies() {}

    /** Eats when it can, seeks food when hungry, attacks the nearest enemy in sight, and otherwise patrols its base. */
    public static Policy classic() {
        return withDefaults(new Classic.Provider());
    }

    /** Does nothing, not even eat. */
    public static Policy idle() {
        return withDefaults(new Idle.Provider());
    }

    /** Eats, attacks, seeks food and wanders at random. */
    public static Policy random() {
        return withDefaults(new Whim.Provider());
    }

    /** Eats at every chance, spreads to free seats, and runs from enemies. */
    public static Policy forager() {
        return withDefaults(new Forager.Provider());
    }

    /** Roams in search of enemies, and picks on the weakest. */
    public static Policy raider() {
        return withDefaults(new Raider.Provider());
    }

    /** Stays at a base, and strikes whoever comes near it. */
    public static Policy guardian() {
        return withDefaults(new Guardian.Provider());
    }

    /** Feeds when it must, fights whoever is near, and otherwise marches on the nearest objective that it does not hold. */
    public static Policy conqueror() {
        return withDefaults(new Conqueror.Provider());
    }

    /** A network that was trained in the {@code duel} against the scripted policies. */
    public static Policy champion() {
        return withDefaults(new Trained.Champion());
    }

    private static Policy withDefaults(PolicyProvider provider) {
        return provider.create(PolicySpec.of(provider.name()));
    }
}
