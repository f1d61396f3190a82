package org.cellcolony;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.order.Script;
import org.cellcolony.policy.PolicySpec;

/** Refuses a replay that lacks what the recorded world had: its rules, or a policy that no scenario can name. */
final class ReplayCheck {
    private ReplayCheck() {}

    static void check(Script script, Scenario scenario, Set<String> coloniesHandedIn) {
        List<String> problems = new ArrayList<>();
        // A log of older rules has to go on working, as all that was stored does.
        if (script.rules().orElse(0) > World.rulesVersion()) {
            problems.add("the order log has "
                    + Words.newerVersion("rules", script.rules().orElseThrow(), World.rulesVersion()));
        }
        for (Script.HandedIn recorded : script.handedIn()) {
            PolicySpec spec = scenario.policies().get(recorded.colony());
            if (spec != null
                    && spec.name().equalsIgnoreCase(recorded.insteadOf())
                    && !coloniesHandedIn.contains(recorded.colony())) {
                problems.add("colony " + Words.quote(recorded.colony())
                        + " needs its policy handed in again: the order log was recorded with one that a scenario"
                        + " cannot name, not with " + Words.quote(spec.name())
                        + "; use WorldBuilder.policy or Snapshot.restore, or --policy on the command line");
            }
        }
        if (!problems.isEmpty()) {
            throw new InvalidInputException(problems);
        }
    }
}
