package org.cellcolony;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.cellcolony.rules.Trait;

/**
 * The numbers that describe a run, by name and in the order of their columns. The command's JSON, tables and summary,
 * and a sweep's journal, tables and report, all show these. A later release may add more. A measure gives NaN where
 * there is nothing to measure, as for a mean over no cells.
 *
 * <pre>{@code
 * Measures.of(world.scenario()).ofColony().forEach((name, measure) -> log(name, measure.applyAsDouble(red)));
 * }</pre>
 *
 * @since 0.2.0
 */
public final class Measures {
    private final Map<String, ToDoubleFunction<Colony>> ofColony = new LinkedHashMap<>();
    private final Map<String, ToDoubleFunction<WorldView>> ofWorld = new LinkedHashMap<>();
    private final Map<String, ToDoubleFunction<Colony>> traitMeans = new LinkedHashMap<>();

    private Measures(Scenario scenario) {
        ofColony.put("population", Colony::population);
        ofColony.put("births", Colony::births);
        ofColony.put("meals", Colony::meals);
        ofColony.put("starved", Colony::starved);
        ofColony.put("aged", Colony::aged);
        ofColony.put("killed", Colony::killed);

        ofWorld.put("food", WorldView::foodLeft);

        for (Trait trait : scenario.heritableTraits()) {
            traitMeans.put(nameOfMean(trait), colony -> colony.mean(trait).orElse(Double.NaN));
        }
    }

    /** The measures of this scenario's worlds. */
    public static Measures of(Scenario scenario) {
        return new Measures(scenario);
    }

    /** The name of a trait's mean, such as {@code mean.speed}. */
    public static String nameOfMean(Trait trait) {
        return "mean." + trait.key();
    }

    /** What is measured of each colony. */
    public Map<String, ToDoubleFunction<Colony>> ofColony() {
        return Collections.unmodifiableMap(ofColony);
    }

    /** What is measured of the whole world. */
    public Map<String, ToDoubleFunction<WorldView>> ofWorld() {
        return Collections.unmodifiableMap(ofWorld);
    }

    /** A colony's mean of each {@link Scenario#heritableTraits heritable trait}. */
    public Map<String, ToDoubleFunction<Colony>> traitMeans() {
        return Collections.unmodifiableMap(traitMeans);
    }
}
