package org.cellcolony.cli.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.Colony;
import org.cellcolony.Measures;
import org.cellcolony.World;
import org.cellcolony.cli.internal.output.Phrases;

/** The summary's table of each colony's heritable traits and genes, from the moment that this is made to the end. */
final class TraitMeans {

    private record Start(Colony colony, String measure, double mean) {}

    private final List<Start> starts = new ArrayList<>();

    private final Measures measures;

    TraitMeans(World world, Measures measures) {
        this.measures = measures;
        for (String measure : measures.meanNames()) {
            world.colonies().forEach(colony -> starts.add(new Start(colony, measure, meanOf(colony, measure))));
        }
    }

    /** With a blank line after it, or empty text where nothing is heritable. */
    String table() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("mean", "start", "end"));
        for (Start start : starts) {
            rows.add(List.of(
                    nameIn(start.measure()) + " of " + Phrases.name(start.colony()),
                    Phrases.rounded(start.mean()),
                    Phrases.rounded(meanOf(start.colony(), start.measure()))));
        }
        return starts.isEmpty() ? "" : Phrases.table(rows) + "\n";
    }

    /** {@code speed}, for {@code mean.speed}. */
    static String nameIn(String measure) {
        return measure.substring(Measures.nameOfMean("").length());
    }

    private double meanOf(Colony colony, String measure) {
        return requireNonNull(measures.meansOf(colony).get(measure));
    }
}
