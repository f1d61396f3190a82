package org.cellcolony.ai.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.cellcolony.ai.internal.contest.GameSchedule;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    @Test
    void aCleanSweepHasWilsonsIntervalOverItsSeeds() {
        Estimate score = new Pairing("a", "b", filled(20, 1)).score();
        assertThat(score.value()).isEqualTo(1);
        assertThat(score.low95()).isCloseTo(0.7225, within(1e-4));
        assertThat(score.high95()).isEqualTo(1);
    }

    @Test
    void strengthsMatchOddsThatFitExactly() {
        double[] strengths = BradleyTerry.strengths(new double[][] {{0, 2, 8}, {1, 0, 4}, {1, 1, 0}});
        assertThat(strengths[0] - strengths[1]).isCloseTo(Math.log(2), within(1e-8));
        assertThat(strengths[1] - strengths[2]).isCloseTo(Math.log(4), within(1e-8));
    }

    @Test
    void aCleanSweepHasAFiniteRatingAndAnOpenInterval() {
        Estimate rating = Ratings.standings(List.of("a", "b"), List.of(new Pairing("a", "b", filled(20, 1))))
                .get(0)
                .rating();
        assertThat(rating.value()).isCloseTo(1500 + 200 * Math.log10(10.5 / 0.5), within(1e-6));
        assertThat(rating.low95()).isBetween(1550.0, rating.value() - 50);
        assertThat(rating.high95()).isBetween(rating.value() + 50, 3000.0);
    }

    @Test
    void intervalsHoldTheTruthWhenBothGamesOfASeedAgree() {
        SplittableRandom random = new SplittableRandom(1);
        double trueRating = 1500 + 200 * Math.log10(0.7 / 0.3);
        int scoresCovered = 0;
        int ratingsCovered = 0;
        for (int candidates = 0; candidates < 200; candidates++) {
            double[] scores = new double[60];
            for (int game = 0; game < scores.length; game += 2) {
                Arrays.fill(scores, game, game + 2, random.nextDouble() < 0.7 ? 1 : 0);
            }
            Pairing pair = new Pairing("a", "b", scores);
            scoresCovered += holds(pair.score(), 0.7);
            ratingsCovered += Ratings.standings(List.of("a", "b"), List.of(pair)).stream()
                    .filter(standing -> standing.policy().equals("a"))
                    .mapToInt(standing -> holds(standing.rating(), trueRating))
                    .sum();
        }
        // Intervals that took the games as independent would hold it about 167 times.
        assertThat(scoresCovered).isGreaterThan(180);
        assertThat(ratingsCovered).isGreaterThan(180);
    }

    @Test
    void equalResultsLeaveTheGainOpen() {
        Estimate gain = ScoreIntervals.ofGain(filled(8, 1), filled(8, 1));
        assertThat(gain.value()).isZero();
        assertThat(gain.high95()).isCloseTo(1.96 * Math.sqrt(0.02), within(1e-4));
    }

    @Test
    void theSearchFindsAPeakOnNegativeSeedsWithinItsBudget() {
        for (int dimensions : new int[] {1, 3}) {
            Search search = new Search(dimensions, 30, 2, 1);
            AtomicLong games = new AtomicLong();
            double[] best = search.best((position, seeds) -> {
                assertThat(Arrays.stream(seeds)).allMatch(seed -> seed < 0);
                games.addAndGet(seeds.length);
                return -Arrays.stream(position).map(x -> (x - 0.8) * (x - 0.8)).sum();
            });
            assertThat(best).containsExactly(filled(dimensions, 0.8), within(0.02));
            assertThat(games.get()).isLessThanOrEqualTo(search.mostGames());
        }
    }

    @Test
    void measuringSeedsStayExactInASpreadsheet() {
        assertThat(Arrays.stream(GameSchedule.freshSeeds(-1, 1000)))
                .doesNotHaveDuplicates()
                .allMatch(seed -> seed >= 0 && seed < 1e15);
    }

    private static int holds(Estimate estimate, double truth) {
        return estimate.low95() <= truth && truth <= estimate.high95() ? 1 : 0;
    }

    private static double[] filled(int count, double value) {
        double[] values = new double[count];
        Arrays.fill(values, value);
        return values;
    }
}
