package org.cellcolony.ai.contest;

import java.util.Arrays;
import java.util.stream.IntStream;

/** How two policies fared against each other. Immutable. */
public final class Pairing {
    private final String first;
    private final String second;

    /** The first policy's score in each game. Games 2k and 2k + 1 share a seed. */
    private final double[] scores;

    Pairing(String first, String second, double[] scores) {
        this.first = first;
        this.second = second;
        this.scores = scores;
    }

    /** The label of the policy that was entered earlier. */
    public String first() {
        return first;
    }

    /** The label of its opponent. */
    public String second() {
        return second;
    }

    /** The games played: two for each seed. */
    public int games() {
        return scores.length;
    }

    /** The games that the first policy won. */
    public int firstWins() {
        return count(Games.WIN);
    }

    /** The games that the second policy won. */
    public int secondWins() {
        return count(Games.LOSS);
    }

    /** The games without a winner. */
    public int draws() {
        return count(Games.DRAW);
    }

    /** The first policy's share of the points, from 0 to 1. A draw is half a win. */
    public Estimate score() {
        return ScoreIntervals.ofScores(scoresBySeed(first));
    }

    boolean has(String policy) {
        return first.equals(policy) || second.equals(policy);
    }

    int winsOf(String policy) {
        return policy.equals(first) ? firstWins() : secondWins();
    }

    double[] scoresBySeed(String policy) {
        return IntStream.range(0, scores.length / 2)
                .mapToDouble(seed -> (scores[2 * seed] + scores[2 * seed + 1]) / 2)
                .map(score -> policy.equals(first) ? score : 1 - score)
                .toArray();
    }

    private int count(double outcome) {
        return (int) Arrays.stream(scores).filter(score -> score == outcome).count();
    }

    @Override
    public String toString() {
        return first + " against " + second + ": " + score();
    }
}
