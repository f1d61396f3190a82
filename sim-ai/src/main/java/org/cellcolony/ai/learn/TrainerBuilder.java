package org.cellcolony.ai.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.cellcolony.Scenario;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Policy;

/** Sets up training. Start from {@link Trainer#builder}. */
public final class TrainerBuilder {
    final Scenario scenario;
    final String colony;

    /** In groups, each of which gets an equal share of the games. */
    final List<List<Scenario>> scenarios = new ArrayList<>();

    Layout layout = Layout.BASIC;
    TrainingMethod method = TrainingMethod.EVOLUTION;
    final List<Policy> opponents = new ArrayList<>();
    final Map<String, Policy> handedIn = new TreeMap<>();
    boolean playsPastSelves;
    long seed = 1;
    int games = 32;
    int interval = Model.DEFAULT_INTERVAL;
    int threads = Runtime.getRuntime().availableProcessors();

    TrainerBuilder(List<Scenario> group, String colony) {
        this.colony = colony;
        alsoOn(group);
        scenario = group.get(0);
    }

    /**
     * Adds a group of scenarios, which together get as many of the games as the first scenario or group.
     *
     * @since 0.2.0
     */
    public TrainerBuilder alsoOn(List<Scenario> group) {
        if (group.isEmpty()) {
            throw new InvalidInputException("a group of scenarios needs at least one");
        }
        for (Scenario other : group) {
            Set<String> colonies = other.policies().keySet();
            if (!colonies.contains(colony)) {
                throw new InvalidInputException(
                        (scenarios.isEmpty() ? "" : "in the scenario " + Words.quote(other.name()) + ", ")
                                + Words.unknown("colony", colony, colonies));
            }
        }
        scenarios.add(List.copyOf(group));
        return this;
    }

    /**
     * The default is {@link TrainingMethod#EVOLUTION}.
     *
     * @since 0.2.0
     */
    public TrainerBuilder method(TrainingMethod method) {
        this.method = Objects.requireNonNull(method, "method");
        return this;
    }

    /**
     * What the network sees. The default is {@link org.cellcolony.ai.observe.Observers#basic}.
     *
     * @since 0.2.0
     */
    public TrainerBuilder observer(Observer observer) {
        layout = Network.checked(new Layout(observer, layout.actionSet));
        return this;
    }

    /**
     * What the network can do: a set with no controls. The default is {@link ActionSet#basic}.
     *
     * @since 0.2.0
     */
    public TrainerBuilder actionSet(ActionSet actionSet) {
        layout = Network.checked(new Layout(layout.observer, actionSet));
        return this;
    }

    /** Adds an opponent. They take turns at playing all rival colonies. With none, the scenario's policies play. */
    public TrainerBuilder against(Policy opponent) {
        opponents.add(Objects.requireNonNull(opponent, "opponent"));
        return this;
    }

    /** Adds earlier states of the network as one more opponent. */
    public TrainerBuilder againstPastSelves() {
        playsPastSelves = true;
        return this;
    }

    /** Hands a colony of the first scenario this policy, for games in which neither the learner nor an opponent plays it. */
    public TrainerBuilder policy(String otherColony, Policy policy) {
        handedIn.put(
                Problems.checkKnown("colony", otherColony, scenario.policies().keySet()),
                Objects.requireNonNull(policy, "policy"));
        return this;
    }

    /** The seed of the whole training. The default is 1. Its games have negative seeds, which no tournament uses. */
    public TrainerBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** The games in each generation after the first, an even number. The default is 32. */
    public TrainerBuilder games(int count) {
        if (Range.whole(2, 10_000).checkInt("games", count) % 2 != 0) {
            throw new InvalidInputException("games: " + count + " is odd, and games are played in pairs");
        }
        games = count;
        return this;
    }

    /** The ticks from one decision to the next. The default is {@link Model#DEFAULT_INTERVAL}. */
    public TrainerBuilder interval(int ticks) {
        interval = new Schedule(ticks).interval();
        return this;
    }

    /** How many games are played side by side. It changes no result. The default is one for each core. */
    public TrainerBuilder threads(int count) {
        threads = Range.THREADS.checkInt("threads", count);
        return this;
    }

    /** Starts from an untrained network. */
    public Trainer build() {
        return new Trainer(this, Optional.empty());
    }

    /**
     * Goes on from {@link Trainer#checkpoint}, exactly as the unbroken training would. One that release 0.1.0 took before its first generation begins as a new training does. One from older rules goes on under
     * today's, and {@link Generation#rulesVersion} tells its generations from the new ones.
     *
     * @param name what errors call the checkpoint
     * @throws InvalidInputException if it is damaged, or was made with other settings
     */
    public Trainer resume(byte[] checkpoint, String name) {
        return new Trainer(
                this, Optional.of(Checkpoint.read(checkpoint, name, Checkpoint.settingsOf(this), layout.observer)));
    }
}
