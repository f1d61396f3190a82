package org.cellcolony.cli.internal.options;

import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.PolicySpec;
import picocli.CommandLine.Option;

/** The flag that lets a file's code run. Code that the command line itself names needs none. */
public final class CodeOption {
    @Option(
            names = "--allow-code",
            description = "Run the code that a scenario, plan or snapshot names. Only for files that you trust.")
    boolean isAllowed;

    public boolean isAllowed() {
        return isAllowed;
    }

    /** Takes the kind of file that names the policy. */
    void check(String holder, String colony, PolicySpec spec) {
        if (spec.namesCode() && !isAllowed) {
            throw new InvalidInputException(
                    "the " + holder + " gives colony " + Words.quote(colony) + " the code " + Words.quote(spec.name())
                            + "; add --allow-code if you trust it, or choose a policy with --policy");
        }
    }
}
