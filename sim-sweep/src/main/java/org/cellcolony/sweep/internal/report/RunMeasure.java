package org.cellcolony.sweep.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.Measures;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.StopReason;
import org.cellcolony.rules.Trait;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.storage.Results;

/**
 * A number that a finished run gives.
 *
 * @param colony absent for a measure of the whole world
 * @param reading gives NaN where a run has no such number, as for the mean trait of a colony that died out
 */
record RunMeasure(Optional<String> colony, String quantity, Kind kind, ToDoubleFunction<Row.End> reading) {
    /** What values a measure can take. */
    enum Kind {
        /** 0 or 1. */
        SHARE,
        /** 0 or more. */
        AMOUNT,
        /** A user's own, which counts as an amount if its values are those of a count. */
        OWN,
        SIGNED
    }

    private static final Set<String> TRAIT_MEANS =
            Stream.of(Trait.values()).map(Measures::nameOfMean).collect(Collectors.toUnmodifiableSet());

    /** In the order of summary.csv. */
    static List<RunMeasure> of(List<String> colonies, Results results) {
        Results.MeasureNames names = results.measures();
        List<RunMeasure> measures = new ArrayList<>();
        measures.add(new RunMeasure(
                Optional.empty(), "seconds", Kind.AMOUNT, end -> end.last().seconds()));
        for (String name : names.ofWorld()) {
            Kind kind = name.startsWith(Measures.nameOfOwn("")) ? Kind.OWN : Kind.AMOUNT;
            measures.add(new RunMeasure(
                    Optional.empty(), name, kind, end -> end.last().ofWorld(name)));
        }
        for (String colony : colonies) {
            names.ofColony().forEach(name -> measures.add(ofColony(colony, name, Kind.AMOUNT)));
            if (results.outcomes().contenders().contains(colony)) {
                measures.add(wins(colony, "wins", end -> true));
            }
            names.traitMeans()
                    .forEach(name -> measures.add(
                            ofColony(colony, name, TRAIT_MEANS.contains(name) ? Kind.AMOUNT : Kind.SIGNED)));
        }
        // Last, so that the measures of release 0.1.0 keep their order.
        measures.addAll(ofEndings(colonies, results.outcomes()));
        return measures;
    }

    private static List<RunMeasure> ofEndings(List<String> colonies, Results.Outcomes outcomes) {
        List<RunMeasure> measures = new ArrayList<>();
        for (String colony : colonies) {
            if (outcomes.hasContests() && outcomes.contenders().contains(colony)) {
                measures.add(wins(colony, "decidedWins", Row.End::isDecided));
                measures.add(wins(colony, "winsOnTime", Row.End::isOnTime));
            }
        }
        if (outcomes.hasContests()) {
            measures.add(share("ties", end -> end.winner().isEmpty()));
        }
        for (StopReason reason : outcomes.stopReasons()) {
            measures.add(share("stopReason." + Words.of(reason), end -> end.reason() == reason));
        }
        return measures;
    }

    String name() {
        return colony.map(name -> name + "." + quantity).orElse(quantity);
    }

    boolean isShare() {
        return kind == Kind.SHARE;
    }

    /** Of a trait or a gene. */
    boolean isMean() {
        return quantity.startsWith(Measures.nameOfMean(""));
    }

    /** Whether a series has it too. */
    boolean changesOverTime() {
        return !isShare() && !quantity.equals("seconds");
    }

    /** Whether this is a mean, and the run has none because the colony died out. */
    boolean isExtinctIn(Row.End end) {
        return isMean() && end.last().ofColony(colony.orElseThrow(), "population") == 0;
    }

    private static RunMeasure ofColony(String colony, String name, Kind kind) {
        return new RunMeasure(Optional.of(colony), name, kind, end -> end.last().ofColony(colony, name));
    }

    private static RunMeasure share(String name, Predicate<Row.End> holds) {
        return new RunMeasure(Optional.empty(), name, Kind.SHARE, end -> holds.test(end) ? 1 : 0);
    }

    private static RunMeasure wins(String colony, String name, Predicate<Row.End> counts) {
        return new RunMeasure(Optional.of(colony), name, Kind.SHARE, end -> {
            if (!end.isContender(colony)) {
                return Double.NaN;
            }
            return end.isWonBy(colony) && counts.test(end) ? 1 : 0;
        });
    }
}
