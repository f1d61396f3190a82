package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import org.cellcolony.World;
import org.cellcolony.ai.Guard;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.runner.RunnerException;

/** Whole games of {@code duel} with examples/policies/Hunter.java on both sides, and a fresh copy for each, as in a tournament. */
public class GuardedGames extends Timed {
    private static final int SEEDS = 30;

    @Param("false")
    public boolean guarded;

    private final PolicySpec hunter =
            PolicySpec.of("Hunter.java").withData(InputFiles.resource(GuardedGames.class, "/Hunter.java"));
    private @Nullable Function<PolicySpec, Policy> maker;

    static Table measure(int rounds) throws RunnerException {
        Runs plain = new Runs(GuardedGames.class).warmUps(3).notCompared();
        Runs guarded =
                new Runs(GuardedGames.class).with("guarded", true).warmUps(3).notCompared();
        Runs.takeTurns(rounds, List.of(plain, guarded));
        Table table =
                new Table("`Hunter.java` on both sides of `duel`", "Mean cells", "ns per cell-step", "÷ no guard");
        addRow(table, "No guard", plain, plain);
        addRow(table, "Guarded", guarded, plain);
        return table;
    }

    private static void addRow(Table table, String row, Runs runs, Runs plain) {
        table.add(row, "%,.0f", runs.meanCells());
        table.add(row, "%,.0f", runs.nanosPer("cellSteps"));
        table.add(row, "**%.2f**", runs.timesCostOf(plain, "cellSteps"));
    }

    @Setup(Level.Trial)
    public void compile() {
        PolicyLoader loader = PolicyLoader.allowingCode();
        maker = (guarded ? loader.withGuard(Guard.standard()) : loader).maker(hunter);
    }

    @Benchmark
    public void run(Work work) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            work.play(World.builder(Scenarios.duel())
                    .seed(seed)
                    .policy("red", requireNonNull(maker).apply(hunter))
                    .policy("blue", maker.apply(hunter)));
        }
    }
}
