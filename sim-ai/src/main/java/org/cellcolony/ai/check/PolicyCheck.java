package org.cellcolony.ai.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Guard;
import org.cellcolony.ai.internal.CodeLimits;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;

/**
 * Plays a policy on several scenes, and reports exceptions, state in fields, results that depend on threads or on a restore, and
 * its cost. It is what {@code colony check-policy} runs. Immutable.
 *
 * <pre>{@code
 * @Test
 * void hunterIsSound() {
 *     PolicyCheck.of(Hunter::new).run().assertPassed();
 * }
 * }</pre>
 *
 * @since 0.2.0
 */
public final class PolicyCheck {
    /** Makes the subject only once the limits are known. */
    private final Function<CodeLimits, CheckedPolicy> subject;

    private final Map<String, Scenario> scenes;
    private final CodeLimits limits;

    private PolicyCheck(Function<CodeLimits, CheckedPolicy> subject, Map<String, Scenario> scenes, CodeLimits limits) {
        this.subject = subject;
        this.scenes = scenes;
        this.limits = limits;
    }

    /** Checks the policies that this makes. It is asked for a new one for each game, and after each restore. */
    public static PolicyCheck of(Supplier<? extends Policy> maker) {
        return new PolicyCheck(limits -> CheckedPolicy.of(maker, limits), CheckScenes.standard(), CodeLimits.DEFAULT);
    }

    /** Checks the policy of any name that a {@link org.cellcolony.ai.PolicyLoader} takes. If that is code, it runs. */
    public static PolicyCheck allowingCode(String name) {
        return new PolicyCheck(limits -> CheckedPolicy.named(name, limits), CheckScenes.standard(), CodeLimits.DEFAULT);
    }

    /**
     * A copy that also plays this scenario to its end, with the policy as its first colony that is not neutral. A scene of the
     * same name is replaced.
     */
    public PolicyCheck alsoOn(String name, Scenario scenario) {
        if (scenario.contenders().isEmpty()) {
            throw new InvalidInputException(name + ": the scenario has no colony for the policy to play");
        }
        Map<String, Scenario> all = new LinkedHashMap<>(scenes);
        all.put(name, scenario);
        return new PolicyCheck(subject, all, limits);
    }

    /** A copy without the scenes so far, for a policy that needs a scenario's own fields or variables. Add some with {@link #alsoOn}. */
    public PolicyCheck withoutScenes() {
        return new PolicyCheck(subject, Map.of(), limits);
    }

    /** A copy that plays under this guard, and gives the cost in steps too. The policy has to be {@linkplain #allowingCode named}. */
    public PolicyCheck withGuard(Guard guard) {
        return new PolicyCheck(subject, scenes, limits.withBudget(guard.budget()));
    }

    /** A copy that gives a process this long for each answer. */
    public PolicyCheck withTimeLimit(Duration limit) {
        return new PolicyCheck(subject, scenes, limits.withTimeLimit(limit));
    }

    /**
     * Plays all the scenes, which takes a few seconds.
     *
     * @throws InvalidInputException if the policy cannot be loaded: it is missing, does not compile or breaches the guard
     */
    public PolicyReport run() {
        if (scenes.isEmpty()) {
            throw new InvalidInputException("the check has no scene; add one with alsoOn");
        }
        CheckedPolicy policy = subject.apply(limits);
        List<SceneCheck> checks = new ArrayList<>();
        for (Map.Entry<String, Scenario> scene : scenes.entrySet()) {
            SceneCheck check = new SceneCheck(scene.getKey(), scene.getValue(), policy);
            checks.add(check);
            if (!check.run()) {
                break;
            }
        }
        return new PolicyReport(checks, policy.breaches(), limits.budget());
    }
}
