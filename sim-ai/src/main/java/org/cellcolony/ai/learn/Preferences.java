package org.cellcolony.ai.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A policy that takes the first legal action of a short list. The first generation of a training searches among these, since one game
 * tells them apart, where the evolution strategy needs hundreds to find as much among all the weights.
 *
 * @param conditional actions that are not always legal, the most wanted first
 * @param fallback one that always is
 */
record Preferences(List<Action> conditional, Action fallback) {
    static final Preferences NONE = new Preferences(List.of(), Action.STAY);

    /** The rounds of the search. Each gives the candidates that may replace the best so far, which comes first and so wins a tie. */
    static final List<Function<Preferences, List<Preferences>>> ROUNDS =
            List.of(Preferences::withOneMore, Preferences::withEachFallback, Preferences::withOneMore);

    private List<Preferences> withOneMore() {
        List<Preferences> candidates = new ArrayList<>(List.of(this));
        for (Action action : Action.values()) {
            if (action.requiredFeature().isPresent() && !conditional.contains(action)) {
                for (int place = conditional.size(); place >= 0; place--) {
                    List<Action> longer = new ArrayList<>(conditional);
                    longer.add(place, action);
                    candidates.add(new Preferences(longer, fallback));
                }
            }
        }
        return candidates;
    }

    private List<Preferences> withEachFallback() {
        return Stream.concat(
                        Stream.of(fallback),
                        Stream.of(Action.values())
                                .filter(action -> action.requiredFeature().isEmpty()))
                .distinct()
                .map(action -> new Preferences(conditional, action))
                .toList();
    }

    /**
     * Takes a network whose outputs are all 0, and gives it these preferences as their biases.
     *
     * @param lead of each action's score over that of the next
     */
    Network givenTo(Network untrained, double lead) {
        float[] weights = untrained.weights.clone();
        int biases = untrained.hiddenWeights();
        // Staying wins a tie anyway. With no lead, a search that finds nothing leaves the network as it was.
        double score = fallback == Action.STAY ? 0 : lead;
        weights[biases + fallback.index()] = Evolution.rounded(score);
        for (int place = conditional.size() - 1; place >= 0; place--) {
            score += lead;
            weights[biases + conditional.get(place).index()] = Evolution.rounded(score);
        }
        return untrained.with(weights);
    }
}
