package org.cellcolony.ai.contest;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.rules.Trait;

/** One number of a scenario that a search may change. The search sees it as a position from 0 to 1. */
record Variable(String key, double min, double max, boolean isWhole) {
    /** Values keep this many digits of the range: more than games can tell apart, and few enough to read. */
    private static final int DIGITS = 4;

    /** Checks the key and both bounds against the scenario. */
    static Variable of(Scenario scenario, String colony, String shortKey, double min, double max) {
        String key = fullKey(stepTo(colony, scenario), shortKey.strip());
        if (!(min < max && Double.isFinite(max - min))) {
            throw new InvalidInputException(
                    key + ": " + min + ".." + max + " is not a range; give two finite numbers, the smaller first");
        }
        if (key.equals("seed")) {
            throw new InvalidInputException("seed: every game has a seed of its own, so this cannot be tuned");
        }
        scenario.with(key, plain(min));
        scenario.with(key, plain(max));
        boolean hasWholeBounds = min == Math.rint(min) && max == Math.rint(max);
        return new Variable(key, min, max, hasWholeBounds && !accepts(scenario, key, min + 0.5));
    }

    /** A key takes square brackets for a step of their own, so a colony with them in its name goes by its number. */
    private static String stepTo(String colony, Scenario scenario) {
        return colony.contains("[")
                ? Integer.toString(List.copyOf(scenario.policies().keySet()).indexOf(colony))
                : colony;
    }

    /** Traits and parameters are the colony's own: changed for everyone, they would help its rivals as much. */
    private static String fullKey(String colony, String key) {
        String own = "colonies." + colony + ".";
        if (key.startsWith("traits.") || key.startsWith("parameters.")) {
            return own + key;
        }
        if (Arrays.stream(Trait.values()).anyMatch(trait -> trait.key().equals(key))) {
            return own + "traits." + key;
        }
        return key;
    }

    private static boolean accepts(Scenario scenario, String key, double value) {
        try {
            scenario.with(key, value);
            return true;
        } catch (InvalidInputException refused) {
            return false;
        }
    }

    /** A whole number is written without a decimal point. */
    static Number plain(double value) {
        if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            return (long) value;
        }
        return value;
    }

    double valueAt(double position) {
        // Each whole number gets an equal share of the positions, the bounds too.
        double value = isWhole ? Math.floor(min + position * (max - min + 1)) : rounded(min + position * (max - min));
        return Math.max(min, Math.min(max, value));
    }

    private double rounded(double value) {
        int decimals = DIGITS - 1 - (int) Math.floor(StrictMath.log10(max - min));
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).doubleValue();
    }
}
