package org.cellcolony.cli.internal.options;

import java.util.List;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.ai.Code;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.sweep.internal.plan.ScenarioCode;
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

    /** The scenario with the code of its rules, measures and schedule ready to run. */
    public Scenario allow(Scenario scenario) {
        check("scenario", scenario);
        return isAllowed ? scenario.withCode(Code.trusted()) : scenario;
    }

    Snapshot allow(Snapshot snapshot) {
        check("snapshot", snapshot.scenario());
        return isAllowed ? snapshot.withCode(Code.trusted()) : snapshot;
    }

    private void check(String holder, Scenario scenario) {
        List<String> code = ScenarioCode.namesIn(scenario);
        if (!isAllowed && !code.isEmpty()) {
            throw new InvalidInputException("the " + holder + " runs the code " + Words.quote(code.get(0))
                    + "; add --allow-code if you trust it");
        }
    }
}
