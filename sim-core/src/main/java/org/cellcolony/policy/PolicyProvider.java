package org.cellcolony.policy;

import java.util.List;
import java.util.ServiceLoader;

/**
 * Makes a policy available by name. List the implementing class in {@code
 * META-INF/services/org.cellcolony.policy.PolicyProvider}, where {@link ServiceLoader} finds it.
 */
public interface PolicyProvider {
    /** The name that scenarios use. Case does not matter. */
    String name();

    /** The parameters that a scenario may set. Any other is refused before {@link #create} is called. */
    default List<Parameter> parameters() {
        return List.of();
    }

    /**
     * The endings of the files that this provider reads, such as {@code .onnx}. A policy's name may then be the path of
     * such a file, whose bytes arrive as {@link PolicySpec#data()}. They must be data, not code: no permission is asked.
     */
    default List<String> fileEndings() {
        return List.of();
    }

    /** Makes the policy. Equal specs must give policies that decide alike. */
    Policy create(PolicySpec spec);
}
