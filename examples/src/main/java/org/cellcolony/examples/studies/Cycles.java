package org.cellcolony.examples.studies;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The counts of prey and predators at each second, and the cycles in them. */
record Cycles(List<Double> prey, List<Double> predators) {
    /** A peak is the highest count for this many seconds both ways. */
    private static final int REACH = 15;

    private static final int STEPS_PER_SECOND = 1000;

    /** Solves Lotka and Volterra's N' = r N - a N P and P' = a N P - d P, from the same start and for as long. */
    Cycles inTheory(double r, double a, double d) {
        double n = prey.get(0);
        double p = predators.get(0);
        Cycles solution = new Cycles(new ArrayList<>(), new ArrayList<>());
        while (solution.prey.size() < prey.size()) {
            solution.prey.add(n);
            solution.predators.add(p);
            for (int step = 0; step < STEPS_PER_SECOND; step++) {
                n *= Math.exp((r - a * p) / STEPS_PER_SECOND);
                p *= Math.exp((a * n - d) / STEPS_PER_SECOND);
            }
        }
        return solution;
    }

    /** In seconds, between the peaks of the prey. */
    double period() {
        List<Integer> peaks = peaks(prey);
        return peaks.size() < 2
                ? Double.NaN
                : (double) (peaks.get(peaks.size() - 1) - peaks.get(0)) / (peaks.size() - 1);
    }

    /** In seconds, from each peak of the prey to the nearest of the predators. It is negative if they are ahead. */
    double lag() {
        List<Integer> later = peaks(predators);
        return peaks(prey).stream()
                .flatMap(peak ->
                        later.stream().map(other -> other - peak).min(Comparator.comparingInt(Math::abs)).stream())
                .filter(lag -> Math.abs(lag) < period() / 2)
                .mapToInt(Integer::intValue)
                .average()
                .orElse(Double.NaN);
    }

    private static List<Integer> peaks(List<Double> counts) {
        return IntStream.range(REACH, counts.size() - REACH)
                .filter(second -> {
                    List<Double> around = counts.subList(second - REACH, second + REACH + 1);
                    return around.indexOf(Collections.max(around)) == REACH;
                })
                .boxed()
                .toList();
    }
}
