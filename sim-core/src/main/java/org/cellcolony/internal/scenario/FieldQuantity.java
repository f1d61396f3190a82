package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.order.Selection;

/**
 * What a measure or a selection can name of a field, such as {@code glucose} or {@code glucose.x}.
 *
 * @param field its place in the scenario's list
 */
public record FieldQuantity(int field, Aspect aspect) {
    public enum Aspect {
        /** What the squares hold. */
        ITSELF(""),
        /** Of the squares' centres, each weighted by its amount. */
        X(".x"),
        Y(".y"),
        /** The concentration where a cell is, which makes it a quantity of cells. */
        AT_CELL(".atCell");

        private final String ending;

        Aspect(String ending) {
            this.ending = ending;
        }
    }

    public static Optional<FieldQuantity> named(String name, List<String> fields) {
        for (Aspect aspect : Aspect.values()) {
            int field = names(fields, aspect).toList().indexOf(name);
            if (field >= 0) {
                return Optional.of(new FieldQuantity(field, aspect));
            }
        }
        return Optional.empty();
    }

    static Stream<String> names(List<String> fields, Aspect... aspects) {
        return fields.stream().flatMap(field -> Stream.of(aspects).map(aspect -> field + aspect.ending));
    }

    public boolean isOfCells() {
        return aspect == Aspect.AT_CELL;
    }

    /** What is wrong with this statistic of the field's squares, if anything. */
    public Optional<String> flawOf(MeasurePlan.Take take, Selection area) {
        if (!FieldArea.isRegion(area)) {
            return Optional.of("a field is measured over a rectangle, a circle or the world, not over cells;"
                    + " for what cells sense, add '.atCell' to its name");
        }
        return aspect == Aspect.ITSELF || take == MeasurePlan.Take.MEAN || take == MeasurePlan.Take.SD
                ? Optional.empty()
                : Optional.of("of a field's x or y, take the mean or the sd");
    }
}
