package org.cellcolony.ai.learn;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.ai.internal.scripted.Classic;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Policy;

/** Sets up an environment. Start from {@link Environment#builder}. */
public final class EnvironmentBuilder {
    private static final int MOST_SLOTS_IN_ALL = 8_000_000;

    private final Scenario scenario;
    private final List<String> colonies;
    private final Map<String, Policy> opponents = new LinkedHashMap<>();
    private final Map<Reward, Double> weights = new EnumMap<>(Reward.class);
    private Policy fallback = new Classic.Provider().withDefaults();
    private Schedule schedule = new Schedule(Model.DEFAULT_INTERVAL);
    private Layout layout = Layout.BASIC;
    private int worlds = 1;
    private int slots = 256;
    private int threads = 1;

    EnvironmentBuilder(Scenario scenario, List<String> colonies) {
        this.scenario = scenario;
        this.colonies = List.copyOf(colonies);
        EpisodeSetup.checked(scenario, this.colonies, Map.of());
        if (colonies.isEmpty() || Set.copyOf(colonies).size() < colonies.size()) {
            throw new InvalidInputException("the learning colonies are " + colonies + "; name one or more of "
                    + scenario.policies().keySet() + ", each once");
        }
        Stream.of(Reward.values()).forEach(reward -> weights.put(reward, reward.defaultWeight()));
    }

    /**
     * What the learner sees. The default is {@link org.cellcolony.ai.observe.Observers#basic}.
     *
     * @since 0.2.0
     */
    public EnvironmentBuilder observer(Observer observer) {
        layout = new Layout(observer, layout.actionSet);
        return this;
    }

    /**
     * What the learner can do. The default is {@link ActionSet#basic}.
     *
     * @since 0.2.0
     */
    public EnvironmentBuilder actionSet(ActionSet actionSet) {
        layout = new Layout(layout.observer, actionSet);
        return this;
    }

    /** How many worlds step together. The default is 1. */
    public EnvironmentBuilder worlds(int count) {
        worlds = Range.whole(1, MOST_SLOTS_IN_ALL).checkInt("worlds", count);
        return this;
    }

    /** How many of each colony's cells the learner steers in each world. The default is 256. */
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
        if (Objects.requireNonNull(policy, "policy") instanceof BatchPolicy batch && batch.stateSize() > 0) {
            throw new InvalidInputException(
                    "fallback: a recurrent policy has to play a whole colony; give one that keeps no state");
        }
        fallback = policy;
        return this;
    }

    /** Hands another colony this policy, in place of the one that the scenario names. */
    public EnvironmentBuilder opponent(String otherColony, Policy policy) {
        EpisodeSetup.checkOpponent(scenario, colonies, otherColony);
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
        long most = Math.min(MOST_SLOTS_IN_ALL, Integer.MAX_VALUE / Float.BYTES / layout.features) / colonies.size();
        if ((long) worlds * slots > most) {
            throw new InvalidInputException("worlds times slots is over the limit of " + most);
        }
        return new Environment(
                new EnvironmentSettings(colonies, layout, slots, schedule.interval(), fallback, Map.copyOf(weights)),
                EpisodeSetup.checked(scenario, colonies, opponents),
                worlds,
                threads);
    }
}
