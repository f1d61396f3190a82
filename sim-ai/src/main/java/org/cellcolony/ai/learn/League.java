package org.cellcolony.ai.learn;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.hipparchus.random.RandomGenerator;

/** Draws the games of a training: on which scenario, from which seed, and against whom. */
final class League {
    /** One game. Games that are compared share one, so that luck cancels out. */
    record Match(long seed, Scenario scenario, Map<String, Policy> others) {}

    final String colony;
    private final List<List<Scenario>> scenarios;
    private final Scenario first;
    private final Map<String, Policy> handedIn;
    private final List<Policy> opponents;
    private final boolean playsPastSelves;

    League(TrainerBuilder settings) {
        colony = settings.colony;
        scenarios = List.copyOf(settings.scenarios);
        first = settings.scenario;
        handedIn = Map.copyOf(settings.handedIn);
        opponents = List.copyOf(settings.opponents);
        playsPastSelves = settings.playsPastSelves;
        boolean lacksRivals = scenarios.stream()
                .flatMap(List::stream)
                .anyMatch(scenario -> Rivals.names(scenario, colony).isEmpty());
        if (lacksRivals && (playsPastSelves || !opponents.isEmpty())) {
            throw new InvalidInputException(
                    (scenarios.size() == 1 ? "the" : "a") + " scenario has no other colony for an opponent to play");
        }
    }

    boolean hasOnlyPastSelves() {
        return playsPastSelves && opponents.isEmpty();
    }

    /** The opponents take turns, with the past selves as one more. */
    Match draw(long turn, Checkpoint state, RandomGenerator random) {
        long seed = gameSeed(random);
        int kinds = opponents.size() + (playsPastSelves ? 1 : 0);
        if (kinds == 0 || turn % kinds < opponents.size()) {
            return match(seed, opponent(kinds == 0 ? 0 : turn % kinds), random);
        }
        List<Network> selves = state.pastSelves().isEmpty() ? List.of(state.network()) : state.pastSelves();
        Network self = selves.get(random.nextInt(selves.size()));
        return match(seed, Optional.of(self.asPolicy(self.interval)), random);
    }

    Match drawWithoutSelves(int turn, RandomGenerator random) {
        return match(gameSeed(random), opponent(turn), random);
    }

    private Optional<Policy> opponent(long turn) {
        return opponents.isEmpty() ? Optional.empty() : Optional.of(opponents.get((int) (turn % opponents.size())));
    }

    private Match match(long seed, Optional<Policy> opponent, RandomGenerator random) {
        Scenario scenario = pick(pick(scenarios, random), random);
        Map<String, Policy> others = new HashMap<>(scenario.equals(first) ? handedIn : Map.of());
        opponent.ifPresent(policy -> Rivals.names(scenario, colony).forEach(rival -> others.put(rival, policy)));
        others.remove(colony);
        return new Match(seed, scenario, others);
    }

    /** With no choice there is no draw, so a training on one scenario keeps its weights. */
    private static <T> T pick(List<T> choices, RandomGenerator random) {
        return choices.get(choices.size() == 1 ? 0 : random.nextInt(choices.size()));
    }

    private static long gameSeed(RandomGenerator random) {
        return random.nextLong() | Long.MIN_VALUE;
    }
}
