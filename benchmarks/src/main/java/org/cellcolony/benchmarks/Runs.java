package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** The rounds of one benchmark, each in a JVM of its own. Every figure is their median. */
final class Runs {
    /** The JIT settles once this many bases' worth of meadow has run. A large meadow gets there in its set-up. */
    private static final float WARM_UP_BASES = 1000;

    private final Class<? extends Timed> benchmark;
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final List<IterationResult> rounds = new ArrayList<>();
    private int warmUps;
    private String heap = "2g";
    private boolean isCompared = true;
    private boolean isUnsupported;
    private String commit = "";
    private String classPath = SeparateJvm.OWN_CLASS_PATH;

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

    /** For a peer or a breakdown, of which an earlier commit has nothing to tell. */
    Runs notCompared() {
        isCompared = false;
        return this;
    }

    /** The same benchmark on the library of another commit. */
    Runs on(String otherCommit, String otherClassPath) {
        Runs twin = new Runs(benchmark).warmUps(warmUps).heap(heap);
        twin.parameters.putAll(parameters);
        twin.commit = otherCommit;
        twin.classPath = otherClassPath;
        return twin;
    }

    String label() {
        return benchmark.getSimpleName() + (parameters.isEmpty() ? "" : " " + parameters);
    }

    /** Also runs a round on the earlier commit, if there is one. Today's library goes first in every other round. */
    void addRound() throws RunnerException {
        List<Runs> turns = new ArrayList<>(List.of(this));
        EarlierCommit.CHOSEN
                .filter(earlier -> isCompared)
                .ifPresent(earlier -> turns.add(rounds.size() % 2, earlier.twinOf(this)));
        for (Runs turn : turns) {
            turn.runOnce();
        }
    }

    private void runOnce() throws RunnerException {
        if (isUnsupported) {
            return;
        }
        System.err.print(label() + (commit.isEmpty() ? "" : " at " + commit) + ", round " + (rounds.size() + 1));
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "."))
                .jvmArgsAppend("-Xms" + heap, "-Xmx" + heap)
                .param("round", Integer.toString(rounds.size() + 1))
                .warmupIterations(warmUps);
        parameters.forEach(options::param);
        try {
            rounds.addAll(SeparateJvm.run(options, classPath));
            System.err.println(": " + describe(cost(rounds.size() - 1)));
        } catch (RunnerException e) {
            isUnsupported = !commit.isEmpty() && SeparateJvm.isMissingCode(e);
            if (!isUnsupported) {
                throw e;
            }
            System.err.println(": not possible");
        }
    }

    boolean isUnsupported() {
        return isUnsupported;
    }

    /** How many times the cost of another benchmark this one has in each round, in rising order. */
    double[] costRatios(Runs other) {
        return sorted(round -> cost(round) / other.cost(round));
    }

    String describeCost() {
        return describe(median(this::cost));
    }

    private String describe(double nanos) {
        return countsSteps()
                ? String.format(Locale.ROOT, "%,.0f ns", nanos)
                : String.format(Locale.ROOT, "%,.1f s", nanos / 1e9);
    }

    /** Nanoseconds for a cell-step, if the benchmark counts those. Otherwise for all that it times. */
    private double cost(int round) {
        if (countsSteps()) {
            return nanosPer(round, "cellSteps");
        }
        return has("nanos")
                ? count(round, "nanos")
                : rounds.get(round).getPrimaryResult().getScore();
    }

    private boolean countsSteps() {
        return has("cellSteps");
    }

    private boolean has(String counter) {
        return rounds.get(0).getSecondaryResults().containsKey(counter);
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
        return median(sorted(figure));
    }

    private double[] sorted(IntToDoubleFunction figure) {
        return IntStream.range(0, rounds.size()).mapToDouble(figure).sorted().toArray();
    }

    static double median(double[] sorted) {
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
