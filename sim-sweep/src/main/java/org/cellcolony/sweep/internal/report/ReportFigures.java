package org.cellcolony.sweep.internal.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.storage.Results;
import org.jspecify.annotations.Nullable;

/** All that the page shows. Its size has a bound that no sweep passes. */
record ReportFigures(
        Plan plan,
        Setup setup,
        List<String> colonies,
        List<Quantity> measures,
        StatusCounts.Shown troubles,
        FailureCauses.Shown failures,
        ParameterEffects.Shown effects,
        HeatMaps.Shown heat,
        List<Comparison.Shown> comparisons,
        @Nullable Sensitivity sensitivity,
        Bands.@Nullable Shown bands) {
    /** As many as there are colours that every reader can tell apart. */
    private static final int MOST_COLONIES = 8;

    private static final int MOST_AXES = 32;

    /** The counts of axes and colonies include those that are not charted. The sample is empty for a plain grid. */
    record Plan(
            String name,
            long points,
            long replicates,
            String sample,
            boolean hasPairedSeeds,
            String observation,
            boolean hasContests,
            List<Parameter> parameters,
            int axes,
            int colonies) {}

    /** @param leader the first of the parameters that it varies together with, or else itself */
    record Parameter(String key, boolean isSampled, int leader) {}

    /** @param figures by measure and key: the first-order index and the total, each with the ends of its interval */
    record Sensitivity(long draws, List<String> keys, List<Long> drawsUsed, List<List<List<double[]>>> figures) {}

    /** The colony is an index, or -1 for the whole world. */
    record Quantity(int colony, String quantity, boolean isShare) {}

    /** Reads each row once, in the order of the observations, and those of the bands again. */
    static ReportFigures of(Results results, Map<String, List<SobolIndices.Entry>> indices) {
        Design design = results.design();
        List<Axis> axes = design.axes().stream().limit(MOST_AXES).toList();
        List<String> colonies = results.colonies().stream().limit(MOST_COLONIES).toList();
        List<RunMeasure> measures = RunMeasure.of(colonies, results);
        Observations observations = Observations.of(design);

        StatusCounts troubles = new StatusCounts();
        FailureCauses failures = new FailureCauses(results, axes);
        ParameterEffects effects = new ParameterEffects(design, axes, measures);
        HeatMaps heat = new HeatMaps(design, axes, measures.size());
        Comparisons comparisons = new Comparisons(observations, axes, measures);
        Bands bands = new Bands(results, axes, measures);
        LongStream.range(0, observations.count()).forEach(observation -> {
            observations.runsOf(observation).mapToObj(results.rows()).forEach(row -> {
                troubles.add(row);
                failures.add(row);
                RunReadings readings = new RunReadings(measures, row.end());
                long point = design.pointOf(row.run());
                List<Node> values = design.valuesAt(point);
                comparisons.add(observation, point, values, readings);
                if (row.end() != null) {
                    effects.add(observation, values, readings);
                    heat.add(values, readings);
                    bands.offer(row);
                }
            });
            comparisons.close(observation);
        });
        return new ReportFigures(
                plan(results, axes, observations),
                Setup.of(results),
                colonies.stream().map(PageJson::clip).toList(),
                measures.stream().map(measure -> quantity(measure, colonies)).toList(),
                troubles.shown(),
                failures.shown(),
                effects.shown(),
                heat.shown(),
                comparisons.shown(),
                indices.isEmpty() ? null : sensitivity(design, measures, indices),
                bands.shown());
    }

    private static Plan plan(Results results, List<Axis> axes, Observations observations) {
        Design design = results.design();
        return new Plan(
                PageJson.clip(results.name()),
                design.points(),
                design.replicates(),
                design.sample().map(sample -> Words.of(sample.method())).orElse(""),
                design.seeds() == Design.Seeds.PAIRED,
                Words.of(observations.kind()),
                results.outcomes().hasContests(),
                IntStream.range(0, axes.size())
                        .mapToObj(index -> new Parameter(
                                PageJson.clip(nameOf(design, index)),
                                design.isSampled(axes.get(index)),
                                design.leaders().get(index)))
                        .toList(),
                design.axes().size(),
                results.colonies().size());
    }

    /** The effect of a key is that of its whole group, so no chart may name it alone. */
    private static String nameOf(Design design, int axis) {
        String key = design.axes().get(axis).key();
        List<String> others = design.keysWith(axis).stream()
                .filter(other -> !other.equals(key))
                .toList();
        return others.isEmpty() ? key : key + " (with " + String.join(" and ", others) + ")";
    }

    private static Sensitivity sensitivity(
            Design design, List<RunMeasure> measures, Map<String, List<SobolIndices.Entry>> indices) {
        int inputs = design.inputs().size();
        List<List<SobolIndices.Entry>> shown = measures.stream()
                .map(measure -> requireNonNull(indices.get(measure.name())))
                // Chance comes after the inputs.
                .map(all -> Stream.concat(
                                all.stream().limit(Math.min(inputs, MOST_AXES)),
                                all.stream().skip(inputs))
                        .toList())
                .toList();
        return new Sensitivity(
                design.sample().orElseThrow().count(),
                shown.get(0).stream().map(entry -> PageJson.clip(entry.key())).toList(),
                shown.stream().map(entries -> entries.get(0).draws()).toList(),
                shown.stream()
                        .map(entries -> entries.stream()
                                .map(entry -> Stream.of(entry.first(), entry.total())
                                        .map(index -> PageJson.estimate(index.value(), index.interval()))
                                        .toList())
                                .toList())
                        .toList());
    }

    private static Quantity quantity(RunMeasure measure, List<String> colonies) {
        return new Quantity(measure.colony().map(colonies::indexOf).orElse(-1), measure.quantity(), measure.isShare());
    }
}
