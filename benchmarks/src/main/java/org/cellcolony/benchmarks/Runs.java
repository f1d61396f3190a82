package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The rounds of one benchmark, each in a JVM of its own. Every figure is their median. */
final class Runs {
    /** The JIT settles once this many bases' worth of meadow has run. A large meadow gets there in its set-up. */
    private static final float WARM_UP_BASES = 1000;

    private final Class<? extends Timed> benchmark;
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final List<IterationResult> rounds = new ArrayList<>();
    private int warmUps;
    private String heap = "2g";

    Runs(Class<? extends Timed> benchmark) {
        this.benchmark = benchmark;
    }

    static Runs onMeadow(Class<? extends Meadow> benchmark, int side) {
        return new Runs(benchmark).with("side", side).warmUps(Math.round(WARM_UP_BASES / (side * side)));
    }

    /** Contenders take turns, so that a slow spell of the machine hits both sides of a ratio. */
    static void takeTurns(int rounds, List<Runs> contenders) throws RunnerException {
        for (int round = 0; round < rounds; round++) {
            for (Runs contender : contenders) {
                contender.addRound();
            }
        }
    }

    Runs with(String parameter, Object value) {
        parameters.put(parameter, value.toString());
        return this;
    }

    Runs warmUps(int iterations) {
        warmUps = iterations;
        return this;
    }

    Runs heap(String size) {
        heap = size;
        return this;
    }

    void addRound() throws RunnerException {
        System.err.print(benchmark.getSimpleName() + " " + parameters + ", round " + (rounds.size() + 1));
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "."))
                .jvmArgsAppend("-Xms" + heap, "-Xmx" + heap)
                .warmupIterations(warmUps)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        parameters.forEach(options::param);
        rounds.addAll(
                new Runner(options.build()).runSingle().getAggregatedResult().getIterationResults());
        int round = rounds.size() - 1;
        boolean countsSteps = rounds.get(round).getSecondaryResults().containsKey("cellSteps");
        System.err.println(countsSteps ? ": " + Math.round(nanosPer(round, "cellSteps")) + " ns" : "");
    }

    double meanCells() {
        return ratio("cellSteps", "ticks");
    }

    /** Whether a counter is the same in both, in every round. */
    boolean agreesWith(Runs other, String counter) {
        return IntStream.range(0, rounds.size())
                .allMatch(round -> count(round, counter) == other.count(round, counter));
    }

    /** Like {@link #timesCostOf}, for a cost that is itself a counter. */
    double timesRatioOf(Runs other, String counter, String per) {
        return median(round ->
                count(round, counter) / count(round, per) / (other.count(round, counter) / other.count(round, per)));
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
        double[] sorted =
                IntStream.range(0, rounds.size()).mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
