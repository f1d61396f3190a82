package org.cellcolony.ai.contest;

import java.util.Collections;
import java.util.Map;
import org.cellcolony.Scenario;

/** What a {@link Tuning} found, and how it did on seeds that the search never saw. Immutable. */
public final class TuningResult {
    private final Scenario scenario;
    private final Map<String, Number> values;
    private final double[] tunedScores;
    private final double[] untunedScores;

    TuningResult(Scenario scenario, Map<String, Number> values, double[] tunedScores, double[] untunedScores) {
        this.scenario = scenario;
        this.values = Collections.unmodifiableMap(values);
        this.tunedScores = tunedScores;
        this.untunedScores = untunedScores;
    }

    /** The scenario with the best values set. */
    public Scenario scenario() {
        return scenario;
    }

    /** The best values, by full key, in the order in which they were given. */
    public Map<String, Number> values() {
        return values;
    }

    /** The seeds on which each of the two scenarios was checked. */
    public int checkGames() {
        return tunedScores.length;
    }

    /** The colony's share of the points with the best values, from 0 to 1. A draw is half a win. */
    public Estimate tuned() {
        return ScoreIntervals.ofScores(tunedScores);
    }

    /** Its share in the scenario as it was given, on the same seeds. */
    public Estimate untuned() {
        return ScoreIntervals.ofScores(untunedScores);
    }

    /** Tuned less untuned, compared seed by seed. An interval that holds 0 shows no change. */
    public Estimate gain() {
        return ScoreIntervals.ofGain(untunedScores, tunedScores);
    }

    @Override
    public String toString() {
        return values + ": " + tuned();
    }
}
