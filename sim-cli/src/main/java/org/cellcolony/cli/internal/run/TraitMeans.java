package org.cellcolony.cli.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.cellcolony.Colony;
import org.cellcolony.World;
import org.cellcolony.cli.internal.output.Phrases;
import org.cellcolony.rules.Trait;

/** The summary's table of each colony's heritable traits, from the moment that this is made to the end. */
final class TraitMeans {

    private record Start(Colony colony, Trait trait, OptionalDouble mean) {}

    private final List<Start> starts = new ArrayList<>();

    TraitMeans(World world) {
        for (Trait trait : world.scenario().heritableTraits()) {
            world.colonies().forEach(colony -> starts.add(new Start(colony, trait, colony.mean(trait))));
        }
    }

    /** With a blank line after it, or empty text where no trait is heritable. */
    String table() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("mean", "start", "end"));
        for (Start start : starts) {
            rows.add(List.of(
                    start.trait().key() + " of " + Phrases.name(start.colony()),
                    rounded(start.mean()),
                    rounded(start.colony().mean(start.trait()))));
        }
        return starts.isEmpty() ? "" : Phrases.table(rows) + "\n";
    }

    private static String rounded(OptionalDouble mean) {
        return Phrases.rounded(mean.orElse(Double.NaN));
    }
}
