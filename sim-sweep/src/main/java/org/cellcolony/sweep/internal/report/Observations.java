package org.cellcolony.sweep.internal.report;

import java.util.stream.LongStream;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;

/** Cuts a design's runs into observations: groups whose luck is their own, so that their spread gives an interval. */
record Observations(Design design, Kind kind) {
    enum Kind {
        /** All points. With paired seeds, they share their luck. */
        REPLICATE,
        /** All runs of one draw of the sample, so the luck of the sample counts too. */
        DRAW,
        /** Errs on the wide side, since what the other keys do counts as luck. */
        RUN
    }

    static Observations of(Design design) {
        if (design.seeds() == Design.Seeds.PAIRED) {
            return new Observations(design, Kind.REPLICATE);
        }
        if (design.sample().isPresent()) {
            return new Observations(design, Kind.DRAW);
        }
        return new Observations(
                design, design.replicates() < Design.FEWEST_TELLING_REPLICATES ? Kind.RUN : Kind.REPLICATE);
    }

    long count() {
        return switch (kind) {
            case REPLICATE -> design.replicates();
            case DRAW -> design.sample().orElseThrow().count();
            case RUN -> design.runs();
        };
    }

    /** A stretch of neighbouring runs, which for a draw comes again at each point of the grid and in each replicate. */
    LongStream runsOf(long observation) {
        long period = kind == Kind.DRAW ? design.sampledPoints() : design.runs();
        long stretch = period / count();
        return LongStream.range(0, design.runs() / count())
                .map(index -> index / stretch * period + observation * stretch + index % stretch);
    }

    /** Whether each observation has runs with every value of an axis. */
    boolean spans(Axis axis) {
        return kind == Kind.REPLICATE || (kind == Kind.DRAW && !design.isSampled(axis));
    }
}
