package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.storage.Results;
import org.jspecify.annotations.Nullable;

/** All that the page shows. Its size has a bound that no sweep passes. */
record ReportFigures(
        Plan plan,
        List<String> colonies,
        List<Quantity> measures,
        StatusCounts.Shown troubles,
        ParameterEffects.Shown effects,
        HeatMaps.Shown heat,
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
            List<Parameter> parameters,
            int axes,
            int colonies) {}

    record Parameter(String key, boolean isSampled) {}

    /** The colony is an index, or -1 for the whole world. */
    record Quantity(int colony, String quantity, boolean isShare) {}

    /** Reads each row once, in run order, and those of the bands a second time. */
    static ReportFigures of(Results results) {
        Design design = results.design();
        List<Axis> axes = design.axes().stream().limit(MOST_AXES).toList();
        List<String> colonies = results.colonies().stream().limit(MOST_COLONIES).toList();
        List<RunMeasure> measures = new ArrayList<>(RunMeasure.of(colonies, results.measures()));
        measures.add(RunMeasure.TIES);

        StatusCounts troubles = new StatusCounts();
        ParameterEffects effects = new ParameterEffects(design, axes, measures);
        HeatMaps heat = new HeatMaps(design, axes, measures.size());
        Bands bands = new Bands(results, axes, colonies);
        double[] readings = new double[measures.size()];
        for (long run = 0, runs = design.runs(); run < runs; run++) {
            Row row = results.rows().apply(run);
            troubles.add(row);
            Row.End end = row.end();
            if (end != null) {
                Arrays.setAll(readings, index -> measures.get(index).reading().applyAsDouble(end));
                List<Node> values = design.valuesAt(design.pointOf(run));
                effects.add(design.replicateOf(run), values, readings);
                heat.add(values, readings);
                bands.offer(row);
            }
        }
        return new ReportFigures(
                plan(results, axes),
                colonies.stream().map(PageJson::clip).toList(),
                measures.stream().map(measure -> quantity(measure, colonies)).toList(),
                troubles.shown(),
                effects.shown(),
                heat.shown(),
                bands.shown());
    }

    private static Plan plan(Results results, List<Axis> axes) {
        Design design = results.design();
        return new Plan(
                PageJson.clip(results.name()),
                design.points(),
                design.replicates(),
                design.sample().map(sample -> Words.of(sample.method())).orElse(""),
                axes.stream()
                        .map(axis -> new Parameter(PageJson.clip(axis.key()), design.isSampled(axis)))
                        .toList(),
                design.axes().size(),
                results.colonies().size());
    }

    private static Quantity quantity(RunMeasure measure, List<String> colonies) {
        return new Quantity(measure.colony().map(colonies::indexOf).orElse(-1), measure.quantity(), measure.isShare());
    }
}
