package org.cellcolony.benchmarks;

import java.util.List;
import java.util.function.Function;
import org.cellcolony.World;
import org.cellcolony.ai.Guard;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Whole games of {@code duel} with examples/policies/Hunter.java on both sides, and a fresh copy for each, as in a tournament. Each
 * seed is played with and without the guard in turns, so that both see the same machine.
 */
public class GuardedGames extends Timed {
    private static final int SEEDS = 40;

    /** Sums over the games. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class GuardCosts {
        public long plainNanos;
        public long guardedNanos;
        public long steps;
    }

    private final PolicySpec hunter =
            PolicySpec.of("Hunter.java").withData(InputFiles.resource(GuardedGames.class, "/Hunter.java"));
    private final Function<PolicySpec, Policy> plain =
            PolicyLoader.allowingCode().maker(hunter);
    private final Function<PolicySpec, Policy> guarded =
            PolicyLoader.allowingCode().withGuard(Guard.standard()).maker(hunter);

    static Table measure(int rounds) throws RunnerException {
        Runs runs = new Runs(GuardedGames.class).warmUps(2).notCompared();
        Runs.takeTurns(rounds, List.of(runs));
        Table table = new Table("`Hunter.java` on both sides of `duel`", "ns per cell-step", "÷ no guard");
        for (String kind : List.of("plain", "guarded")) {
            String row = kind.equals("plain") ? "No guard" : "Guarded";
            table.add(row, "%,.0f", runs.ratio(kind + "Nanos", "steps"));
            table.add(row, "**%.2f**", runs.ratio(kind + "Nanos", "plainNanos"));
        }
        return table;
    }

    @Benchmark
    public void run(GuardCosts costs) {
        costs.plainNanos = 0;
        costs.guardedNanos = 0;
        costs.steps = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            long start = System.nanoTime();
            World without = play(plain, seed);
            long middle = System.nanoTime();
            World with = play(guarded, seed);
            costs.plainNanos += middle - start;
            costs.guardedNanos += System.nanoTime() - middle;
            costs.steps += with.cellSteps();
            if (!with.hash().equals(without.hash())) {
                throw new IllegalStateException("the guard has changed the game");
            }
        }
    }

    private World play(Function<PolicySpec, Policy> maker, int seed) {
        World world = World.builder(Scenarios.duel())
                .seed(seed)
                .policy("red", maker.apply(hunter))
                .policy("blue", maker.apply(hunter))
                .build();
        world.run();
        return world;
    }
}
