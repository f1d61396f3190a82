package org.cellcolony.internal.catalog;

import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Policy;

/** A policy that holds something outside the JVM while it plays, such as a process. Each world gets a player of its own. */
public interface PerWorldPolicy extends Policy {
    /** Plays one colony of one world. */
    interface Player extends BatchPolicy {
        /** Lets go of all that it holds. If it is asked to decide after that, it starts anew. */
        void release();
    }

    /** The player holds nothing until it is first asked to decide. */
    Player newPlayer();
}
