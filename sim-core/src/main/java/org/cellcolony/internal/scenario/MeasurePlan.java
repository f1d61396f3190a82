package org.cellcolony.internal.scenario;

import java.util.Set;
import java.util.stream.Stream;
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

    /** Over some cells, or over the squares of a field that it is {@code of}. A count is of empty text. */
    record Statistic(String name, Take take, String of, Selection cells) implements MeasurePlan {}

    record OfWorld(String name, String variable) implements MeasurePlan {}

    record InJava(String name, CodeReference code) implements MeasurePlan {}

    /** Takes the names of the measures before it, and adds its own. */
    static MeasurePlan read(Section entry, Set<String> names, Declarations declared, EditCheck check) {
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
        return declared.variables().ofWorld().indexOf(of) == VariablePlans.UNKNOWN
                ? readStatistic(entry, name, of, declared, check)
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

    private static MeasurePlan readStatistic(
            Section entry, String name, String of, Declarations declared, EditCheck check) {
        if (entry.has("of")) {
            Stream<String> ofFields = FieldQuantity.names(
                    declared.fieldNames(), FieldQuantity.Aspect.ITSELF, FieldQuantity.Aspect.X, FieldQuantity.Aspect.Y);
            check.checkQuantity(
                    "of",
                    of,
                    Stream.concat(declared.variables().ofWorld().names().stream(), ofFields)
                            .toList(),
                    EditCheck.Complaints.of(entry));
        }
        Take take = entry.requireChoice("take", Take.MEAN);
        if (take != Take.COUNT) {
            entry.require("of");
        } else if (declared.fieldNames().contains(of)) {
            entry.reject("take", "a count is of cells; for a field's amount, take the sum");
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
        FieldQuantity.named(of, declared.fieldNames())
                .filter(quantity -> !quantity.isOfCells() && take != Take.COUNT)
                .flatMap(quantity -> quantity.flawOf(take, cells))
                .ifPresent(entry::reject);
        return new Statistic(name, take, of, cells);
    }
}
