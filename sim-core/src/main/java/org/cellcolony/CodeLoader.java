package org.cellcolony;

import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;

/**
 * Turns a {@code .java} file or a jar that a scenario names into an object. The core runs no code by itself: {@code
 * Code.trusted()} in sim-ai is the loader to hand to {@link Scenario#withCode}.
 *
 * @since 0.2.0
 */
@FunctionalInterface
public interface CodeLoader {
    /**
     * A new object of the class in the code. It is asked for each world, from any thread.
     *
     * @param name as the scenario has it, such as {@code Plague.java} or {@code lib.jar:com.acme.Plague}
     * @param code the bytes of the file, which it must not change
     * @param type {@link Rule}, {@link Measure} or {@link Policy}; for the last, a {@link PolicyProvider} will do
     * @throws InvalidInputException if the code is faulty or has no such class
     */
    Object load(String name, byte[] code, Class<?> type);
}
