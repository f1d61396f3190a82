package org.cellcolony.ai.learn;

import java.util.List;
import java.util.Map;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.policy.Policy;

/** What may differ from one episode to the next: the scenario, and the policies that replace its own, by colony. */
record EpisodeSetup(Scenario scenario, Map<String, Policy> opponents) {
    static EpisodeSetup checked(Scenario scenario, List<String> learners, Map<String, Policy> opponents) {
        learners.forEach(colony ->
                Problems.checkKnown("colony", colony, scenario.policies().keySet()));
        opponents.keySet().forEach(colony -> checkOpponent(scenario, learners, colony));
        return new EpisodeSetup(scenario, Map.copyOf(opponents));
    }

    static void checkOpponent(Scenario scenario, List<String> learners, String colony) {
        if (learners.contains(
                Problems.checkKnown("colony", colony, scenario.policies().keySet()))) {
            throw new InvalidInputException("'" + colony + "' is the learner's colony, so it cannot be an opponent");
        }
    }
}
