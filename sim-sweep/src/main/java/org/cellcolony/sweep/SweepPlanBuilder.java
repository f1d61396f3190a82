package org.cellcolony.sweep;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.cellcolony.Measure;
import org.cellcolony.Rule;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Policy;
import org.cellcolony.sweep.internal.plan.PlanReader;

/** The keys of a plan file, for a program. Start from {@link SweepPlan#builder}. Keys are those of {@link Scenario#with}. */
public final class SweepPlanBuilder {
    private Scenario scenario;
    private final Map<String, Object> fixed = new LinkedHashMap<>();
    private final Map<String, Object> varied = new LinkedHashMap<>();
    private final Map<String, Object> plan = new LinkedHashMap<>(Map.of("scenario", "", "set", fixed, "vary", varied));

    SweepPlanBuilder(Scenario scenario) {
        this.scenario = scenario;
    }

    /** The title of the report. */
    public SweepPlanBuilder name(String name) {
        return put(plan, "name", name);
    }

    /** The seed from which the replicates' seeds and the sample follow. The default is 1. */
    public SweepPlanBuilder seed(long seed) {
        return put(plan, "seed", seed);
    }

    /** The runs at each point. The default is 1. */
    public SweepPlanBuilder replicates(int count) {
        return put(plan, "replicates", count);
    }

    /** Gives a key one value at every point. */
    public SweepPlanBuilder set(String key, Object value) {
        return put(fixed, key, value);
    }

    /** Tries each of these values. */
    public SweepPlanBuilder vary(String key, List<?> values) {
        return put(varied, key, List.copyOf(values));
    }

    /** Tries every step of a range, or samples from its steps if the plan has a sample. */
    public SweepPlanBuilder vary(String key, double min, double max, double step) {
        return put(varied, key, Map.of("min", min, "max", max, "step", step));
    }

    /** Samples from a range. The plan needs {@link #latinHypercube} or {@link #randomSample}. */
    public SweepPlanBuilder vary(String key, double min, double max) {
        return put(varied, key, Map.of("min", min, "max", max));
    }

    /**
     * Has this object play a colony at every point. A sweep with objects runs on threads, not on Spark.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder policy(String colony, Policy policy) {
        String name = "own for " + colony;
        scenario = scenario.withPolicy(name, policy);
        return set("colonies." + colony + ".policy", name);
    }

    /**
     * Tries each of these objects as a colony's policy, in the order of their labels, which the tables show.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder varyPolicy(String colony, Map<String, ? extends Policy> policies) {
        SortedMap<String, Policy> byLabel = new TreeMap<>(policies);
        byLabel.forEach((label, policy) -> {
            if (!scenario.handedIn().getOrDefault("policy " + label, policy).equals(policy)) {
                throw new InvalidInputException(
                        "the label " + Words.quote(label) + " stands for another policy already; give each its own");
            }
            scenario = scenario.withPolicy(label, policy);
        });
        return vary("colonies." + colony + ".policy", List.copyOf(byLabel.keySet()));
    }

    /**
     * As {@link Scenario#withRule}. Its parameters are then keys such as {@code rules.NAME.parameters.chance}.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder rule(String name, Rule rule) {
        scenario = scenario.withRule(name, rule);
        return this;
    }

    /**
     * As {@link Scenario#withMeasure}.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder measure(String name, Measure measure) {
        scenario = scenario.withMeasure(name, measure);
        return this;
    }

    /** Draws points from the ranges so that each of {@code count} equal parts of each range gets one. */
    public SweepPlanBuilder latinHypercube(int count) {
        return put(plan, "sample", Map.of("method", "lhs", "count", count));
    }

    /** Draws points from the ranges independently. */
    public SweepPlanBuilder randomSample(int count) {
        return put(plan, "sample", Map.of("method", "random", "count", count));
    }

    /** Also records each colony at this interval of simulated time. */
    public SweepPlanBuilder seriesEvery(double seconds) {
        return put(plan, "series", Map.of("everySeconds", seconds));
    }

    /**
     * Builds the plan. The builder can be used again.
     *
     * @throws InvalidInputException with all the problems that it finds
     */
    public SweepPlan build() {
        return new SweepPlan(PlanReader.read(Node.of(plan)), Path.of(""), scenario, Path.of(""));
    }

    private SweepPlanBuilder put(Map<String, Object> section, String key, Object value) {
        section.put(key, value);
        return this;
    }
}
