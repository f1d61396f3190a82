package org.cellcolony.ai.contest;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.cellcolony.World;

/** What tournaments and tuning share: seeds, and the score of a game. */
final class Games {
    static final double WIN = 1;
    static final double DRAW = 0.5;
    static final double LOSS = 0;
    static final int MOST = 1_000_000;

    /** R and spreadsheets keep smaller numbers exact. */
    private static final long SEED_LIMIT = 1_000_000_000_000_000L;

    private Games() {}

    /** Seeds for measuring. They are never negative, so no search or training has seen them. */
    static long[] freshSeeds(long seed, int count) {
        SplittableRandom random = new SplittableRandom(seed);
        long[] seeds = new long[count];
        Arrays.setAll(seeds, unused -> Math.floorMod(random.nextLong(), SEED_LIMIT));
        return seeds;
    }

    static double score(World ended, String colony) {
        return ended.winner()
                .map(winner -> ended.winners().contains(ended.colony(colony)) ? WIN : LOSS)
                .orElse(DRAW);
    }
}
