package org.cellcolony;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.MeasurePlan;
import org.cellcolony.rules.Trait;

/**
 * The numbers that describe a run, by name and in the order of their columns. The command's JSON, tables and summary,
 * and a sweep's journal, tables and report, all show these. A later release may add more. A measure gives NaN where
 * there is nothing to measure, as for a mean over no cells.
 *
 * <pre>{@code
 * Map<String, Double> red = Measures.of(world.scenario()).valuesOf(world.colony("red"));
 * }</pre>
 *
 * @since 0.2.0
 */
public final class Measures {
    private static final String OWN_PREFIX = "measure.";

    private final Map<String, ToDoubleFunction<Colony>> ofColony = new LinkedHashMap<>();
    private final Map<String, ToDoubleFunction<WorldView>> ofWorld = new LinkedHashMap<>();
    private final Map<String, ToDoubleFunction<Colony>> means = new LinkedHashMap<>();

    private Measures(Scenario scenario) {
        ofColony.put("population", Colony::population);
        ofColony.put("births", Colony::births);
        ofColony.put("meals", Colony::meals);
        ofColony.put("starved", Colony::starved);
        ofColony.put("aged", Colony::aged);
        ofColony.put("killed", Colony::killed);

        if (scenario.blueprint.mayHaveDeathRate()) {
            ofColony.put("chanceDeaths", Colony::chanceDeaths);
        }
        ofWorld.put("food", WorldView::foodLeft);
        List<String> kinds = scenario.blueprint.declared().foodKinds();
        for (String kind : kinds.subList(1, kinds.size())) {
            ofWorld.put(
                    "food." + kind,
                    world -> world.state.bases.totalAmountOf(world.foodKinds().indexOf(kind)));
        }
        scenario.blueprint
                .declared()
                .fieldNames()
                .forEach(name ->
                        ofWorld.put("field." + name, world -> world.field(name).total()));
        scenario.measures().forEach(name -> ofWorld.put(nameOfOwn(name), own(scenario, name)));

        for (Trait trait : scenario.heritableTraits()) {
            means.put(nameOfMean(trait), colony -> colony.mean(trait).orElse(Double.NaN));
        }
        for (String gene : scenario.genes()) {
            means.put(
                    nameOfMean(gene),
                    colony -> colony.hasGene(gene) ? colony.mean(gene).orElse(Double.NaN) : Double.NaN);
        }
    }

    /** One of the scenario's own measures, which fails with its name. */
    static ToDoubleFunction<WorldView> own(Scenario scenario, String name) {
        List<String> names = scenario.measures();
        MeasurePlan plan = scenario.blueprint
                .additions()
                .measures()
                .get(names.indexOf(Problems.checkKnown("measure", name, names)));
        Measure measure = scenario.userCode.measureOf(plan, scenario.catalog.files());
        return world -> {
            try {
                double value = measure.of(world instanceof World ? new ReadOnlyView(world.state) : world);
                return Double.isFinite(value) ? value + 0.0 : Double.NaN;
            } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
                throw new SimulationException(
                        "the measure " + Words.quote(name) + " failed", world.tick(), world.seed(), e);
            }
        };
    }

    /**
     * The measures of this scenario's worlds.
     *
     * @throws InvalidInputException if one of its own is code that may not run, or has to be handed in again
     */
    public static Measures of(Scenario scenario) {
        return new Measures(scenario);
    }

    /** The name in tables of one of the scenario's {@linkplain Scenario#measures own measures}, such as {@code measure.west}. */
    public static String nameOfOwn(String measure) {
        return OWN_PREFIX + measure;
    }

    /** The name of a trait's mean, such as {@code mean.speed}. */
    public static String nameOfMean(Trait trait) {
        return nameOfMean(trait.key());
    }

    /** The name of a gene's mean, such as {@code mean.boldness}. */
    public static String nameOfMean(String gene) {
        return "mean." + gene;
    }

    /** What is measured of each colony, its means aside. */
    public List<String> colonyMeasureNames() {
        return List.copyOf(ofColony.keySet());
    }

    /** What is measured of the whole world, with the scenario's own measures last. */
    public List<String> worldMeasureNames() {
        return List.copyOf(ofWorld.keySet());
    }

    /** The mean of each {@link Scenario#heritableTraits heritable trait}, and then of each {@linkplain Scenario#genes gene}. */
    public List<String> meanNames() {
        return List.copyOf(means.keySet());
    }

    /** A colony's values now, under {@link #colonyMeasureNames} and in that order. */
    public Map<String, Double> valuesOf(Colony colony) {
        return read(ofColony, colony);
    }

    /** The values of a world now, or of a frame, under {@link #worldMeasureNames} and in that order. */
    public Map<String, Double> valuesOf(WorldView world) {
        return read(ofWorld, world);
    }

    /** A colony's means now, under {@link #meanNames} and in that order. */
    public Map<String, Double> meansOf(Colony colony) {
        return read(means, colony);
    }

    private static <T> Map<String, Double> read(Map<String, ToDoubleFunction<T>> measures, T subject) {
        Map<String, Double> values = new LinkedHashMap<>();
        measures.forEach((name, measure) -> {
            double value = measure.applyAsDouble(subject);
            // A ratio over no cells is infinite, which no output can hold.
            values.put(name, Double.isFinite(value) ? value : Double.NaN);
        });
        return Collections.unmodifiableMap(values);
    }
}
