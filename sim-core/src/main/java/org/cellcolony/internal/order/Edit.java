package org.cellcolony.internal.order;

import java.util.Optional;
import org.cellcolony.internal.scenario.Blueprint;

/** A change that the host made between two ticks. Its tick is the later of the two. */
public sealed interface Edit {
    long tick();

    record AddCell(long tick, String colony, Optional<String> species, double x, double y) implements Edit {}

    record AddFood(long tick, Blueprint.FoodPlan plan) implements Edit {}

    record Remove(long tick, long id) implements Edit {}
}
