package org.cellcolony;

import java.util.function.IntToDoubleFunction;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.scenario.FieldArea;
import org.cellcolony.internal.scenario.FieldQuantity;
import org.cellcolony.internal.scenario.MeasurePlan;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.SquareRuns;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Squares;

/** A declared measure of a field's squares. */
final class FieldStatistics {
    private FieldStatistics() {}

    static double of(WorldState state, FieldQuantity quantity, MeasurePlan.Statistic statistic) {
        quantity.flawOf(statistic.take(), statistic.cells()).ifPresent(flaw -> {
            throw new InvalidInputException(flaw);
        });
        FieldAmounts field = state.fields[quantity.field()];
        Squares squares = field.squares;
        FieldArea area = FieldArea.in(statistic.cells());
        if (quantity.aspect() != FieldQuantity.Aspect.ITSELF) {
            IntToDoubleFunction place = quantity.aspect() == FieldQuantity.Aspect.X
                    ? square -> squares.centreX(square % squares.columns)
                    : square -> squares.centreY(square / squares.columns);
            double mean = weightedMean(field, area, place);
            return statistic.take() == MeasurePlan.Take.MEAN
                    ? mean
                    : Math.sqrt(weightedMean(
                            field,
                            area,
                            square -> (place.applyAsDouble(square) - mean) * (place.applyAsDouble(square) - mean)));
        }
        // What a new wall has covered is still part of the sum, but is no concentration that a cell could meet.
        return statistic.take() == MeasurePlan.Take.SUM
                ? amountIn(field, area)
                : DeclaredMeasure.take(
                        statistic.take(),
                        SquareRuns.open(field, area, state.arena).stream()
                                .mapToDouble(field::concentration)
                                .toArray());
    }

    private static double amountIn(FieldAmounts field, FieldArea area) {
        return Fixed.sum(SquareRuns.centresIn(field.squares, area).mapToLong(field::get));
    }

    private static double weightedMean(FieldAmounts field, FieldArea area, IntToDoubleFunction value) {
        double[] weighted = SquareRuns.centresIn(field.squares, area)
                .mapToDouble(square -> Fixed.toDouble(field.get(square)) * value.applyAsDouble(square))
                .toArray();
        return DeclaredMeasure.take(MeasurePlan.Take.SUM, weighted) / amountIn(field, area);
    }
}
