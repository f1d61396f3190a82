package org.cellcolony.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The measured iterations of one benchmark at one side. Every figure is their median. */
final class Runs {
    /** So many cells must pass through the warm-up, counted as side squared times iterations, for the JIT to settle. */
    private static final int WARM_UP_AREA = 2000;

    private final Collection<IterationResult> iterations;

    private Runs(Collection<IterationResult> iterations) {
        this.iterations = iterations;
    }

    static Runs of(Class<? extends Meadow> benchmark, int side) throws RunnerException {
        System.err.println("Measuring " + benchmark.getSimpleName() + " at side " + side + " ...");
        Runner runner = new Runner(new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "."))
                .param("side", Integer.toString(side))
                .warmupIterations(Math.max(1, Math.min(50, Math.round((float) WARM_UP_AREA / (side * side)))))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
        return new Runs(runner.runSingle().getAggregatedResult().getIterationResults());
    }

    double nanosPer(String counter) {
        return median(iteration -> iteration.getPrimaryResult().getScore() / count(iteration, counter));
    }

    double ratio(String counter, String per) {
        return median(iteration -> count(iteration, counter) / count(iteration, per));
    }

    double count(String counter) {
        return median(iteration -> count(iteration, counter));
    }

    private static double count(IterationResult iteration, String counter) {
        return requireNonNull(iteration.getSecondaryResults().get(counter), counter)
                .getScore();
    }

    private double median(ToDoubleFunction<IterationResult> figure) {
        double[] sorted = iterations.stream().mapToDouble(figure).sorted().toArray();
        return sorted[sorted.length / 2];
    }
}
