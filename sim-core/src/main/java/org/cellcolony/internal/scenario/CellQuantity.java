package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.Trait;

/** The numbers of a cell that a selection or a measure can name, besides its traits and variables. */
public enum CellQuantity {
    X,
    Y,
    HEALTH,
    /** In seconds. */
    AGE,
    /** The seconds since its last meal. */
    HUNGER,
    MEALS,
    SIGNAL;

    /** All that can be named in a scenario with these declarations. */
    public static List<String> names(Declarations declared) {
        return Stream.of(
                        declared.variables().ofCell().names().stream(),
                        FieldQuantity.names(declared.fieldNames(), FieldQuantity.Aspect.AT_CELL),
                        Stream.of(values()).map(Words::of),
                        Stream.of(Trait.values()).map(Trait::key))
                .flatMap(names -> names)
                .toList();
    }
}
