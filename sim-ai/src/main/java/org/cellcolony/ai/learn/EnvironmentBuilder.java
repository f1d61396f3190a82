package org.cellcolony.ai.learn;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.ai.internal.scripted.Classic;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.policy.Policy;

/** Sets up an environment. Start from {@link Environment#builder}. */
public final class EnvironmentBuilder {
    private static final int MOST_SLOTS_IN_ALL = 8_000_000;

    final Scenario scenario;
    final String colony;
    final Map<String, Policy> opponents = new LinkedHashMap<>();
    final Map<Reward, Double> weights = new EnumMap<>(Reward.class);
    Policy fallback = new Classic.Provider().withDefaults();
    Schedule schedule = new Schedule(Model.DEFAULT_INTERVAL);
    int worlds = 1;
    int slots = 256;
    int threads = 1;

    EnvironmentBuilder(Scenario scenario, String colony) {
        this.scenario = scenario;
        this.colony = Problems.checkKnown("colony", colony, scenario.policies().keySet());
        Stream.of(Reward.values()).forEach(reward -> weights.put(reward, reward.defaultWeight()));
    }

    /** How many worlds step together. The default is 1. */
    public EnvironmentBuilder worlds(int count) {
        worlds = Range.whole(1, MOST_SLOTS_IN_ALL).checkInt("worlds", count);
        return this;
    }

    /** How many of the colony's cells the learner steers in each world. The default is 256. */
    public EnvironmentBuilder slots(int count) {
        slots = Range.whole(1, MOST_SLOTS_IN_ALL).checkInt("slots", count);
        return this;
    }

    /** The ticks in one step. The default is {@link Model#DEFAULT_INTERVAL}. */
    public EnvironmentBuilder interval(int ticks) {
        schedule = new Schedule(ticks);
        return this;
    }

    /** How many worlds step side by side. It changes no result. The default is 1. */
    public EnvironmentBuilder threads(int count) {
        threads = Range.THREADS.checkInt("threads", count);
        return this;
    }

    /** The policy of the cells that have no slot. The default is {@code classic}. */
    public EnvironmentBuilder fallback(Policy policy) {
        fallback = Objects.requireNonNull(policy, "policy");
        return this;
    }

    /** Hands another colony this policy, in place of the one that the scenario names. */
    public EnvironmentBuilder opponent(String otherColony, Policy policy) {
        if (Problems.checkKnown("colony", otherColony, scenario.policies().keySet())
                .equals(colony)) {
            throw new InvalidInputException("'" + colony + "' is the learner's colony, so it cannot be an opponent");
        }
        opponents.put(otherColony, Objects.requireNonNull(policy, "policy"));
        return this;
    }

    /** Sets the weight of one reward. */
    public EnvironmentBuilder reward(Reward reward, double weight) {
        if (!Double.isFinite(weight)) {
            throw new InvalidInputException("the weight of " + reward + " must be a finite number, not " + weight);
        }
        weights.put(reward, weight);
        return this;
    }

    /** Builds an environment that awaits its first reset. The builder can be used again. */
    public Environment build() {
        if ((long) worlds * slots > MOST_SLOTS_IN_ALL) {
            throw new InvalidInputException("worlds times slots is over the limit of " + MOST_SLOTS_IN_ALL);
        }
        return new Environment(this);
    }
}
