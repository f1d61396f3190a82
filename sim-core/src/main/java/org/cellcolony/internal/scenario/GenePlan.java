package org.cellcolony.internal.scenario;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.util.Mix;

/**
 * How a number changes from parent to daughter.
 *
 * @param step the most that it moves, either way
 * @param chance the share of daughters in whom it does
 */
public record GenePlan(double min, double max, double step, double chance) {
    /** Wide enough for any parameter, and no sum of two overflows. */
    private static final Range BOUNDS = Range.of(-1e15, 1e15);

    /** The {@code genes} of the scenario, a colony or a species, by name. */
    static Map<String, GenePlan> readAll(Section owner) {
        return owner.section("genes", section -> {
            Map<String, GenePlan> genes = new TreeMap<>();
            section.names().forEach(name -> genes.put(name, section.section(name, entry -> read(entry, BOUNDS))));
            return genes;
        });
    }

    static GenePlan read(Section entry, Range range) {
        GenePlan plan = new GenePlan(
                entry.requireNumber("min", range, range.min()),
                entry.requireNumber("max", range, range.max()),
                entry.requireNumber("step", Range.of(0, range.max()), 0),
                entry.number("chance", Range.SHARE, 1));
        if (plan.min > plan.max) {
            entry.reject("max", Words.of(plan.max) + " is below the min of " + Words.of(plan.min));
        }
        return plan;
    }

    /** The complaint about a first value outside the bounds. Takes the word for what has them. */
    Optional<String> flawOfStart(String name, double start, String owner) {
        return min <= max && (start < min || start > max)
                ? Optional.of(name + " starts at " + Words.of(start) + ", outside its " + owner + "'s bounds of "
                        + Words.of(min) + " to " + Words.of(max))
                : Optional.empty();
    }

    /** A daughter's value, for the key of her draws. */
    public double mutate(double value, boolean isWhole, long key) {
        if (Mix.unit(key, 0) >= chance) {
            return value;
        }
        double moved = value + step * (2 * Mix.unit(key, 1) - 1);
        return Math.max(min, Math.min(max, isWhole ? Math.rint(moved) : moved));
    }
}
