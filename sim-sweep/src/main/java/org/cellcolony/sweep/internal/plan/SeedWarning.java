package org.cellcolony.sweep.internal.plan;

import java.util.Optional;
import org.cellcolony.internal.document.Words;

/** Warns where many points rest on a few shared seeds, unless the plan says that it wants this. */
public final class SeedWarning {
    /** A smaller grid with one replicate is a first look, from which nobody reads a trend. */
    private static final int FEWEST_GRID_POINTS = 10;

    private SeedWarning() {}

    public static Optional<String> of(Plan plan) {
        Design design = plan.design();
        boolean restsOnLuck = design.sample().isPresent()
                ? design.replicates() < Design.FEWEST_TELLING_REPLICATES && design.points() > 1
                : design.replicates() == 1 && design.points() >= FEWEST_GRID_POINTS;
        if (plan.statesSeeds() || design.seeds() != Design.Seeds.PAIRED || !restsOnLuck) {
            return Optional.empty();
        }
        return Optional.of("all " + Words.grouped(design.points()) + " points share "
                + (design.replicates() == 1 ? "one seed" : "the same " + design.replicates() + " seeds")
                + ", so an effect cannot be told from luck; add 'seeds: independent', which needs a new folder,"
                + " or 'seeds: paired' if you mean this");
    }
}
