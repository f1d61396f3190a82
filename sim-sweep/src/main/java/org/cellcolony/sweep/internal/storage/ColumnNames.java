package org.cellcolony.sweep.internal.storage;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.cellcolony.Measures;
import org.cellcolony.Scenario;
import org.cellcolony.rules.StopReason;
import org.cellcolony.rules.Trait;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;

/** Gathers from a sweep's rows, which may come in any order, the colonies and measures that its tables need columns for. */
final class ColumnNames {
    /** Where a name first appears. */
    private record Place(long run, int index) {
        static final Comparator<Place> ORDER =
                Comparator.comparingLong(Place::run).thenComparingInt(Place::index);
    }

    private final Map<String, Place> colonies = new HashMap<>();
    private final Map<String, Place> ofWorld = new HashMap<>();
    private final Set<String> ofColonies = new HashSet<>();
    private final Set<String> contenders = new HashSet<>();
    private final Set<StopReason> stopReasons = EnumSet.noneOf(StopReason.class);
    private boolean hasContests;
    private boolean hasEndings;

    void add(Row row) {
        Row.End end = row.end();
        if (end != null) {
            note(end.last().colonies().keySet(), row.run(), colonies);
            note(end.last().world().keySet(), row.run(), ofWorld);
            row.moments().stream()
                    .flatMap(moment -> moment.colonies().values().stream())
                    .forEach(values -> ofColonies.addAll(values.keySet()));
            contenders.addAll(end.contenders());
            stopReasons.add(end.reason());
            hasContests |= end.isContest();
            hasEndings |= !end.ending().isEmpty();
        }
    }

    private static void note(Set<String> names, long run, Map<String, Place> places) {
        int index = 0;
        for (String name : names) {
            places.merge(name, new Place(run, index++), BinaryOperator.minBy(Place.ORDER));
        }
    }

    private static Stream<String> inOrder(Map<String, Place> places) {
        return places.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Place.ORDER))
                .map(Map.Entry::getKey);
    }

    private static boolean isMean(String measure) {
        return measure.startsWith(Measures.nameOfMean(""));
    }

    Results toResults(Job job, LongFunction<Row> rows) {
        Scenario scenario = job.scenario();
        Measures builtIn = Measures.of(scenario.measures().isEmpty() ? scenario : scenario.with("measures", List.of()));
        // A point may have fields, genes or a death rate that the plan's scenario lacks.
        Stream<String> means = Stream.concat(
                Stream.of(Trait.values()).map(Measures::nameOfMean),
                ofColonies.stream().filter(ColumnNames::isMean).sorted());
        return new Results(
                job.plan(),
                scenario,
                inOrder(colonies).toList(),
                new Results.MeasureNames(
                        Stream.concat(builtIn.worldMeasureNames().stream(), inOrder(ofWorld))
                                .distinct()
                                .toList(),
                        Stream.concat(
                                        builtIn.colonyMeasureNames().stream(),
                                        ofColonies.stream()
                                                .filter(name -> !isMean(name))
                                                .sorted())
                                .distinct()
                                .toList(),
                        means.filter(ofColonies::contains).distinct().toList()),
                new Results.Outcomes(Set.copyOf(contenders), List.copyOf(stopReasons), hasContests, hasEndings),
                rows);
    }
}
