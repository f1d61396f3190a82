package org.cellcolony.ai.contest;

import java.util.List;
import java.util.stream.IntStream;

/** How one policy fared against all the others. Immutable. */
public final class Standing {
    private final String policy;
    private final Estimate rating;
    private final List<Pairing> pairs;

    Standing(String policy, Estimate rating, List<Pairing> allPairs) {
        this.policy = policy;
        this.rating = rating;
        this.pairs = allPairs.stream().filter(pair -> pair.has(policy)).toList();
    }

    /** The label under which the policy was entered. */
    public String policy() {
        return policy;
    }

    /** Its strength on the Elo scale: the field's mean is 1500, and 400 more means odds of ten to one. */
    public Estimate rating() {
        return rating;
    }

    /** The games played. */
    public int games() {
        return pairs.stream().mapToInt(Pairing::games).sum();
    }

    /** The games won. */
    public int wins() {
        return pairs.stream().mapToInt(pair -> pair.winsOf(policy)).sum();
    }

    /** The games without a winner. */
    public int draws() {
        return pairs.stream().mapToInt(Pairing::draws).sum();
    }

    /** The games lost. */
    public int losses() {
        return games() - wins() - draws();
    }

    /** Its share of the points, from 0 to 1. A draw is half a win. */
    public Estimate score() {
        List<double[]> byOpponent =
                pairs.stream().map(pair -> pair.scoresBySeed(policy)).toList();
        return ScoreIntervals.ofScores(IntStream.range(0, byOpponent.get(0).length)
                .mapToDouble(seed ->
                        byOpponent.stream().mapToDouble(scores -> scores[seed]).sum() / byOpponent.size())
                .toArray());
    }

    @Override
    public String toString() {
        return policy + ": " + rating;
    }
}
