package org.cellcolony.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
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
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.Keep;
import org.cellcolony.sweep.internal.plan.PlanReader;
import org.cellcolony.sweep.internal.plan.Scale;

/** The keys of a plan file, for a program. Start from {@link SweepPlan#builder}. Keys are those of {@link Scenario#with}. */
public final class SweepPlanBuilder {
    private Scenario scenario;
    private final Map<String, Object> fixed = new LinkedHashMap<>();
    private final Map<String, Object> varied = new LinkedHashMap<>();
    private final Map<String, Object> plan = new LinkedHashMap<>(Map.of("scenario", "", "set", fixed, "vary", varied));

    private final List<List<String>> together = new ArrayList<>();
    private final List<Keep> keep = new ArrayList<>();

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

    /**
     * Gives each run a seed of its own. This is the default of a {@link #sobolSample} only.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder independentSeeds() {
        return put(plan, "seeds", Design.Seeds.INDEPENDENT);
    }

    /**
     * Gives all points of a replicate one seed, as by default, and with no warning where the replicates are few.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder pairedSeeds() {
        return put(plan, "seeds", Design.Seeds.PAIRED);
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

    /** Samples from a range. The plan needs {@link #latinHypercube}, {@link #randomSample} or {@link #sobolSample}. */
    public SweepPlanBuilder vary(String key, double min, double max) {
        return put(varied, key, Map.of("min", min, "max", max));
    }

    /**
     * Tries this many values from min to max, with one ratio between neighbours, or samples from them if the plan has a sample.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder varyOnLogScale(String key, double min, double max, int count) {
        return put(varied, key, Map.of("min", min, "max", max, "count", count, "scale", Scale.LOG));
    }

    /**
     * Samples from a range so that each power of ten gets an equal share. The plan needs a sample.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder varyOnLogScale(String key, double min, double max) {
        return put(varied, key, Map.of("min", min, "max", max, "scale", Scale.LOG));
    }

    /**
     * Has these varied keys move as one: all take their first value, then all their second, and so on.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder together(String... keys) {
        together.add(List.of(keys));
        return put(plan, "together", together);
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

    /**
     * Runs Saltelli's scheme on this many draws, best a power of 2, and writes each key's Sobol indices to
     * sensitivity.csv. With k keys, a draw takes k + 3 runs, or k + 2 with {@link #pairedSeeds}.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder sobolSample(int count) {
        return put(plan, "sample", Map.of("method", "sobol", "count", count));
    }

    /**
     * Saves the cells that are alive at each run's end, as {@code kept/RUN.cells.csv}.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder keepCells() {
        return keep(Keep.CELLS);
    }

    /**
     * Saves the birth and fate of every cell of each run, as {@code kept/RUN.lineage.csv}.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder keepLineage() {
        return keep(Keep.LINEAGE);
    }

    /**
     * Saves the world at each run's end, as {@code kept/RUN.snapshot}.
     *
     * @since 0.2.0
     */
    public SweepPlanBuilder keepSnapshot() {
        return keep(Keep.SNAPSHOT);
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

    private SweepPlanBuilder keep(Keep file) {
        keep.add(file);
        return put(plan, "keep", keep);
    }

    private SweepPlanBuilder put(Map<String, Object> section, String key, Object value) {
        section.put(key, value);
        return this;
    }
}
