package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The rounds of one benchmark at one side, each in a JVM of its own. Every figure is their median. */
final class Runs {
    /** The JIT settles once this many bases' worth of meadow has run. A large meadow gets there in its set-up. */
    private static final float WARM_UP_BASES = 1000;

    private final Class<? extends Meadow> benchmark;
    private final int side;
    private final List<IterationResult> rounds = new ArrayList<>();

    Runs(Class<? extends Meadow> benchmark, int side) {
        this.benchmark = benchmark;
        this.side = side;
    }

    void addRound() throws RunnerException {
        System.err.println("Side " + side + ", round " + (rounds.size() + 1) + ": " + benchmark.getSimpleName());
        Runner runner = new Runner(new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "."))
                .param("side", Integer.toString(side))
                .warmupIterations(Math.round(WARM_UP_BASES / (side * side)))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
        rounds.addAll(runner.runSingle().getAggregatedResult().getIterationResults());
    }

    double nanosPer(String counter) {
        return median(round -> nanosPer(round, counter));
    }

    /** How many times the cost of another benchmark this one has, taken round by round. */
    double timesCostOf(Runs other, String counter) {
        return median(round -> nanosPer(round, counter) / other.nanosPer(round, counter));
    }

    double ratio(String counter, String per) {
        return median(round -> count(round, counter) / count(round, per));
    }

    double count(String counter) {
        return median(round -> count(round, counter));
    }

    private double nanosPer(int round, String counter) {
        return rounds.get(round).getPrimaryResult().getScore() / count(round, counter);
    }

    private double count(int round, String counter) {
        return requireNonNull(rounds.get(round).getSecondaryResults().get(counter), counter)
                .getScore();
    }

    private double median(IntToDoubleFunction figure) {
        return IntStream.range(0, rounds.size()).mapToDouble(figure).sorted().toArray()[rounds.size() / 2];
    }
}
