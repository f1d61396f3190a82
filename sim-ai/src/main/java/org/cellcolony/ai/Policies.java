package org.cellcolony.ai;

import org.cellcolony.ai.internal.scripted.Chemotaxis;
import org.cellcolony.ai.internal.scripted.Classic;
import org.cellcolony.ai.internal.scripted.Conqueror;
import org.cellcolony.ai.internal.scripted.Forager;
import org.cellcolony.ai.internal.scripted.Guardian;
import org.cellcolony.ai.internal.scripted.Idle;
import org.cellcolony.ai.internal.scripted.Raider;
import org.cellcolony.ai.internal.scripted.RandomPolicy;
import org.cellcolony.ai.internal.scripted.TrailFollower;
import org.cellcolony.ai.internal.trained.BuiltInNetwork;
import org.cellcolony.policy.Policy;

/** The built-in policies. Each can also be asked for by name, in a scenario or on the command line. */
public final class Policies {
    private Policies() {}

    /** Eats when it can, seeks food when hungry, attacks the nearest enemy in sight, and otherwise patrols its base. */
    public static Policy classic() {
        return new Classic.Provider().withDefaults();
    }

    /** Does nothing, not even eat. */
    public static Policy idle() {
        return new Idle.Provider().withDefaults();
    }

    /** Eats, attacks, seeks food and wanders at random. */
    public static Policy random() {
        return new RandomPolicy.Provider().withDefaults();
    }

    /** Eats at every chance, spreads to free seats, and runs from enemies. */
    public static Policy forager() {
        return new Forager.Provider().withDefaults();
    }

    /** Roams in search of enemies, and picks on the weakest. */
    public static Policy raider() {
        return new Raider.Provider().withDefaults();
    }

    /** Stays at a base, and strikes whoever comes near it. */
    public static Policy guardian() {
        return new Guardian.Provider().withDefaults();
    }

    /** Feeds when it must, fights whoever is near, and otherwise marches on the nearest objective that it does not hold. */
    public static Policy conqueror() {
        return new Conqueror.Provider().withDefaults();
    }

    /** A network that was trained in the {@code duel} against the scripted policies. */
    public static Policy champion() {
        return new BuiltInNetwork.Champion().withDefaults();
    }

    /**
     * A network that was trained on many levels, against scripts, {@link #champion} and its own past selves.
     *
     * @since 0.2.0
     */
    public static Policy generalist() {
        return new BuiltInNetwork.Generalist().withDefaults();
    }

    /**
     * Runs and tumbles up the world's first field.
     *
     * @since 0.2.0
     */
    public static Policy chemotaxis() {
        return new Chemotaxis.Provider().withDefaults();
    }

    /**
     * Goes to and fro between its start and the nearest base, laying and following a trail in the world's first field.
     *
     * @since 0.2.0
     */
    public static Policy trail() {
        return new TrailFollower.Provider().withDefaults();
    }
}
