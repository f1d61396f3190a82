package org.cellcolony.sweep.internal.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;

/**
 * What a plan file says.
 *
 * @param scenario a built-in name or a path; empty for a scenario that a program gave
 * @param fixed the values that every point gets before its own
 * @param measures entries that are added to those of the scenario
 * @param statesSeeds whether the file has the key {@code seeds}, which only quiets a warning and is not written back
 */
public record Plan(
        String name,
        String scenario,
        Design design,
        Map<String, Node> fixed,
        OptionalDouble everySeconds,
        List<Node> measures,
        List<Keep> keep,
        boolean statesSeeds) {
    static final int FORMAT = 1;

    public Plan with(Design other) {
        return new Plan(name, scenario, other, fixed, everySeconds, measures, keep, statesSeeds);
    }

    /** The plan as {@link PlanReader} reads it back. Keys that release 0.1.0 lacks appear only where they are used. */
    public Node.Mapping toNode() {
        Map<String, Object> plan = new LinkedHashMap<>();
        plan.put("format", FORMAT);
        plan.put("name", name);
        plan.put("scenario", scenario);
        plan.put("seed", design.seed());
        plan.put("replicates", design.replicates());
        if (design.seeds() != Design.Seeds.PAIRED || design.saltelli().isPresent()) {
            plan.put("seeds", design.seeds());
        }
        plan.put("set", fixed);
        Map<String, Object> vary = new LinkedHashMap<>();
        design.axes().forEach(axis -> vary.put(axis.key(), AxisReader.describe(axis)));
        plan.put("vary", vary);
        List<List<String>> together = design.inputs().stream()
                .map(design::keysWith)
                .filter(keys -> keys.size() > 1)
                .toList();
        if (!together.isEmpty()) {
            plan.put("together", together);
        }
        design.sample().ifPresent(sample -> {
            Draft draft = new Draft();
            draft.set("method", sample.method());
            draft.set("count", sample.count());
            plan.put("sample", draft);
        });
        everySeconds.ifPresent(seconds -> plan.put("series", Map.of("everySeconds", seconds)));
        if (!measures.isEmpty()) {
            plan.put("measures", measures);
        }
        if (!keep.isEmpty()) {
            plan.put("keep", keep);
        }
        return (Node.Mapping) Node.of(plan);
    }

    /** Visits each value that the plan spells out, with its key. */
    public void forEachValue(BiConsumer<String, Node> visitor) {
        fixed.forEach(visitor);
        measures.forEach(measure -> visitor.accept("measures", measure));
        for (Axis axis : design.axes()) {
            if (axis instanceof Axis.Listed listed) {
                listed.values().forEach(value -> visitor.accept(axis.key(), value));
            }
        }
    }
}
