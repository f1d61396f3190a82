package org.cellcolony;

import java.util.Optional;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.scenario.PolicyCatalog;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/**
 * The policies that the {@link PolicyProvider}s on the class path offer, which are those that a scenario can name. It
 * runs no code from a file: for that, see sim-ai's {@code PolicyLoader}.
 *
 * @since 0.2.0
 */
public final class InstalledPolicies {
    private final PolicyCatalog catalog = PolicyCatalog.load();

    private InstalledPolicies() {}

    /** Looks beside this library and in the calling thread's context class loader. */
    public static InstalledPolicies find() {
        return new InstalledPolicies();
    }

    /**
     * Makes a provider's policy, installed or not, so that it carries its spec.
     *
     * @throws InvalidInputException if a parameter is unknown or out of range
     */
    public static Policy create(PolicyProvider provider, PolicySpec spec) {
        return PolicyCatalog.create(provider, spec);
    }

    /**
     * Makes a policy by its name. A file that it names is read from the working folder, unless the spec has data.
     *
     * @throws InvalidInputException if the name or a parameter is unknown, or a parameter is out of range
     */
    public Policy create(PolicySpec spec) {
        return catalog.create(spec);
    }

    /** The provider that has this name, or that reads files with its ending. */
    public Optional<PolicyProvider> provider(String name) {
        return catalog.provider(name);
    }

    /** Whether the name is that of a file that some provider reads, such as trained weights. */
    public boolean readsFile(String name) {
        return catalog.namesData(name);
    }
}
