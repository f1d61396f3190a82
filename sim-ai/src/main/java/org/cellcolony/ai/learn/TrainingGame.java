package org.cellcolony.ai.learn;

import org.cellcolony.World;
import org.cellcolony.WorldView;

/** One game of training. The score is 1 for a win, 0.5 for a draw and 0 for a loss. */
record TrainingGame(double fitness, double score) {
    /** Counted among the rivals, so that growth still pays when there are none. */
    private static final double PHANTOM_RIVALS = 10;

    /** Objectives can give the game to the smaller colony, so the outcome counts too. */
    private static final double OUTCOME_WEIGHT = 0.2;

    /** Most of the fitness is the colony's share of all cells, at the end and on the way, which tells lost games apart. */
    static TrainingGame play(World world, String colony) {
        double shareSeconds = 0;
        while (world.stopReason().isEmpty() && world.colony(colony).population() > 0) {
            double start = world.seconds();
            world.runFor(Math.max(1, world.tickSeconds()));
            shareSeconds += share(world, colony) * (world.seconds() - start);
        }
        return of(world, colony, world.scenario().stopSeconds(), shareSeconds);
    }

    /** Takes a game that is over, its limit in seconds, and the integral of the colony's share so far. */
    static TrainingGame of(WorldView world, String colony, double stopSeconds, double shareSeconds) {
        double share = share(world, colony);
        double length = Math.max(stopSeconds, world.tickSeconds());
        double allShareSeconds = shareSeconds + share * (length - world.seconds());
        double score = world.winner()
                .map(winner -> world.winners().contains(world.colony(colony)) ? 1.0 : 0.0)
                .orElse(world.colony(colony).population() > 0 ? 0.5 : 0);
        double meanShare = (share + allShareSeconds / length) / 2;
        return new TrainingGame((1 - OUTCOME_WEIGHT) * meanShare + OUTCOME_WEIGHT * score, score);
    }

    static double share(WorldView world, String colony) {
        int population = world.colony(colony).population();
        return population / (population + Rivals.population(world, colony) + PHANTOM_RIVALS);
    }
}
