package org.cellcolony.internal.scenario;

import java.util.Set;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.order.Selection;

/** An entry of {@code measures}. */
public sealed interface MeasurePlan {
    String name();

    enum Take {
        COUNT,
        SUM,
        MEAN,
        SD,
        MIN,
        MAX
    }

    /** A statistic over some cells. A count is {@code of} empty text. */
    record OfCells(String name, Take take, String of, Selection cells) implements MeasurePlan {}

    record OfWorld(String name, String variable) implements MeasurePlan {}

    record InJava(String name, CodeReference code) implements MeasurePlan {}

    /** Takes the names of the measures before it, and adds its own. */
    static MeasurePlan read(Section entry, Set<String> names, VariablePlans ofWorld, EditCheck check) {
        String name = entry.requireText("name");
        if (!names.add(name) && entry.has("name")) {
            entry.reject("name", "two measures are named " + Words.quote(name) + "; each needs a name of its own");
        } else if (entry.has("name")) {
            VariablePlans.flawOfName(name).ifPresent(flaw -> entry.reject("name", flaw));
        }
        if (entry.has("measure") || entry.has("handedIn")) {
            return new InJava(name, CodeReference.read(entry, "measure"));
        }
        String of = entry.text("of", "");
        return ofWorld.indexOf(of) == VariablePlans.UNKNOWN
                ? readOfCells(entry, name, of, ofWorld, check)
                : readOfWorld(entry, name, of);
    }

    private static MeasurePlan readOfWorld(Section entry, String name, String variable) {
        // Of one number, these three are the number itself.
        if (!Set.of(Take.MEAN, Take.MIN, Take.MAX).contains(entry.choice("take", Take.MEAN))) {
            entry.reject(
                    "take", Words.quote(variable) + " is a variable of the world, and so one number; leave 'take' out");
        }
        return new OfWorld(name, variable);
    }

    private static MeasurePlan readOfCells(
            Section entry, String name, String of, VariablePlans ofWorld, EditCheck check) {
        if (entry.has("of")) {
            check.checkQuantity("of", of, ofWorld.names(), EditCheck.Complaints.of(entry));
        }
        Take take = entry.requireChoice("take", Take.MEAN);
        if (take != Take.COUNT) {
            entry.require("of");
        } else if (entry.has("of")) {
            entry.reject(
                    "of",
                    "a count is of cells; to count those with some value, write 'where: {" + Words.visible(of)
                            + ": 1}'");
        }
        Selection cells = SelectionFormat.read(entry);
        if (SelectionFormat.isRandom(cells)) {
            entry.reject("a measure draws nothing at random; leave out 'share' and 'count'");
        }
        check.check(cells, EditCheck.Complaints.of(entry));
        return new OfCells(name, take, of, cells);
    }
}
