package org.cellcolony.benchmarks;

import java.util.List;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.ai.learn.Trainer;
import org.cellcolony.policy.Policy;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;

/** The default training on {@code duel}, from a cold JVM until its network scores 90% against {@code classic}. */
public class Training extends Timed {
    private static final double WANTED_SCORE = 0.9;
    private static final int TEST_GAMES = 100;
    private static final int MOST_GENERATIONS = 200;

    /** Of the training alone, without the games that test it. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Effort {
        public long nanos;
        public long generations;
    }

    /** The training's seed: each round has its own. */
    @Param("1")
    public int round;

    static Table measure(int rounds) throws RunnerException {
        Runs runs = new Runs(Training.class);
        Runs.takeTurns(rounds, List.of(runs));
        Table table = new Table("`colony train duel`, to 90% against `classic`", "Median of " + rounds + " seeds");
        table.add("Seconds", "%.1f", runs.count("nanos") / 1e9);
        table.add("Generations", "%.0f", runs.count("generations"));
        return table;
    }

    @Benchmark
    public void run(Effort effort) {
        Scenario duel = Scenarios.duel();
        try (Trainer trainer = Trainer.builder(duel, "red").seed(round).build()) {
            do {
                if (++effort.generations > MOST_GENERATIONS) {
                    throw new IllegalStateException("training seed " + round + " did not get there");
                }
                long start = System.nanoTime();
                trainer.step();
                effort.nanos += System.nanoTime() - start;
            } while (!isGoodEnough(trainer.network().asPolicy(), duel));
        }
    }

    /** Plays from both sides, on seeds that training never uses. It stops once too many games are lost. */
    private static boolean isGoodEnough(Policy learned, Scenario duel) {
        double lost = 0;
        for (int game = 0; game < TEST_GAMES; game++) {
            String side = game % 2 == 0 ? "red" : "blue";
            try (World world =
                    World.builder(duel).seed(1 + game / 2).policy(side, learned).build()) {
                world.run();
                lost += world.winner()
                        .map(winner -> winner.name().equals(side) ? 0.0 : 1.0)
                        .orElse(0.5);
            }
            if (TEST_GAMES - lost < WANTED_SCORE * TEST_GAMES) {
                return false;
            }
        }
        return true;
    }
}
