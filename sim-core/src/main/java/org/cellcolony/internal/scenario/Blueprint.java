package org.cellcolony.internal.scenario;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.StopWhen;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** A checked scenario, with every default filled in. */
public record Blueprint(
        String name, long seed, Arena arena, List<ColonyPlan> colonies, List<FoodPlan> food, Stop stop) {

    /** The {@code world} section. */
    public record Arena(double width, double height, double tickSeconds, Physics physics, int maxCells) {
        /** The nearest whole number of ticks. Halves round up, also where binary fractions fall just short of one. */
        public long ticks(double seconds) {
            return Math.round(seconds / tickSeconds + 1e-9);
        }

        /** Rounded to a nanosecond, so that 401 ticks are 20.05 s and not 20.050000000000001. */
        public double seconds(long ticks) {
            return Math.rint((double) ticks * tickSeconds * 1e9) / 1e9;
        }

        public Range xRange() {
            return Range.of(0, width);
        }

        public Range yRange() {
            return Range.of(0, height);
        }

        /** The nearest x at which a disc is inside the border. */
        public double clampX(double x, double radius) {
            return clamp(x, radius, width);
        }

        /** The nearest y at which a disc is inside the border. */
        public double clampY(double y, double radius) {
            return clamp(y, radius, height);
        }

        private static double clamp(double value, double radius, double side) {
            if (value >= radius && value <= side - radius) {
                return value;
            }
            return 2 * radius >= side ? side / 2 : Math.max(radius, Math.min(side - radius, value));
        }
    }

    /** A colony starts with its own {@code cells}, and the mirror images of those of {@code mirrorOf}. */
    public record ColonyPlan(
            String name,
            PolicySpec policy,
            Map<Trait, Double> traits,
            List<Placement> cells,
            @Nullable String mirrorOf) {}

    public record FoodPlan(
            Placement placement, double amount, double radius, int seats, double regrowth, boolean mirror) {
        public double total() {
            return placement.total() * (mirror ? 2 : 1);
        }
    }

    public record Stop(double seconds, StopWhen when) {}

    /** The place of a colony in the list, or -1. */
    public int indexOf(String colony) {
        for (int index = 0; index < colonies.size(); index++) {
            if (colonies.get(index).name().equals(colony)) {
                return index;
            }
        }
        return -1;
    }

    /** As {@link #indexOf}, for a name that a user gave. */
    public int requireColony(String colony) {
        int index = indexOf(requireNonNull(colony, "colony"));
        if (index < 0) {
            List<String> names = colonies.stream().map(ColonyPlan::name).toList();
            throw new InvalidInputException(
                    "there is no colony " + Words.quote(colony) + "; " + Words.suggest(colony, names));
        }
        return index;
    }
}
