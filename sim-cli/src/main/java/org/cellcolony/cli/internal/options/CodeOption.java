package org.cellcolony.cli.internal.options;

import java.util.List;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.ai.Code;
import org.cellcolony.ai.PolicyLoader;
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
    public Scenario allow(Scenario scenario, PolicyLoader loader) {
        check("scenario", scenario);
        return isAllowed ? scenario.withCode(Code.trusted(loader)) : scenario;
    }

    /** The scenario of this name as it is, but with its code ready to run. */
    public Scenario load(String name, PolicyLoader loader) {
        return load(new ScenarioArguments().withName(name), loader);
    }

    /** Each problem says which scenario it is about, since the command has several. */
    Scenario load(ScenarioArguments source, PolicyLoader loader) {
        try {
            return allow(source.load(), loader);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(e.problems().stream()
                    .map(problem -> problem.startsWith(source.name()) ? problem : source.name() + ": " + problem)
                    .toList());
        }
    }

    Snapshot allow(Snapshot snapshot, PolicyLoader loader) {
        check("snapshot", snapshot.scenario());
        return isAllowed ? snapshot.withCode(Code.trusted(loader)) : snapshot;
    }

    private void check(String holder, Scenario scenario) {
        List<String> code = ScenarioCode.namesIn(scenario);
        if (!isAllowed && !code.isEmpty()) {
            throw new InvalidInputException("the " + holder + " runs the code " + Words.quote(code.get(0))
                    + "; add --allow-code if you trust it");
        }
    }
}
