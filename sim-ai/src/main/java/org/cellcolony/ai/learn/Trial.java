package org.cellcolony.ai.learn;

import org.cellcolony.World;

/** One game of training. The score is 1 for a win, 0.5 for a draw and 0 for a loss. */
record Trial(double fitness, double score) {
    /** Added to both sizes, so that extinction is bad but not infinitely so. */
    private static final double SMOOTHING_CELLS = 5;

    /** The fitness adds the lead at the end to the mean lead on the way, which still differs when every game is lost. */
    static Trial play(World world, String colony) {
        double leadOverTime = 0;
        while (world.stopReason().isEmpty() && world.colony(colony).population() > 0) {
            double start = world.seconds();
            world.runFor(Math.max(1, world.tickSeconds()));
            leadOverTime += lead(world, colony) * (world.seconds() - start);
        }
        double lead = lead(world, colony);
        double length = Math.max(world.scenario().stopSeconds(), world.tickSeconds());
        leadOverTime += lead * (length - world.seconds());
        double score = world.winner()
                .map(winner -> winner.name().equals(colony) ? 1.0 : 0.0)
                .orElse(world.colony(colony).population() > 0 ? 0.5 : 0);
        // Objectives can give the game to the smaller colony, so the outcome counts too.
        return new Trial(lead + leadOverTime / length + (2 * score - 1) / 2, score);
    }

    private static double lead(World world, String colony) {
        return StrictMath.log((world.colony(colony).population() + SMOOTHING_CELLS)
                / (Rivals.population(world, colony) + SMOOTHING_CELLS));
    }
}
