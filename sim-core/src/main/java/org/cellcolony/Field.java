package org.cellcolony;

import java.util.Objects;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.Fixed;

/**
 * A live view of a substance that diffuses: an amount in each square of a mesh. A concentration is an amount for each square
 * unit. Columns and rows count from 0, at the least x and y.
 *
 * @since 0.2.0
 */
public final class Field {
    private final FieldAmounts amounts;

    private final Blueprint.Arena arena;

    Field(FieldAmounts amounts, Blueprint.Arena arena) {
        this.arena = arena;
        this.amounts = amounts;
    }

    /** Describes a field for a scenario, with squares of this side. */
    public static FieldSpec named(String name, double mesh) {
        return new FieldSpec(name, mesh);
    }

    /** The field's name. */
    public String name() {
        return amounts.plan.name();
    }

    /** The side of a square. */
    public double mesh() {
        return amounts.plan.mesh();
    }

    /** The squares along x. */
    public int columns() {
        return amounts.squares.columns;
    }

    /** The squares along y. */
    public int rows() {
        return amounts.squares.rows;
    }

    /** The x of the centres of a column. */
    public double centreX(int column) {
        return amounts.squares.centreX(Objects.checkIndex(column, columns()));
    }

    /** The y of the centres of a row. */
    public double centreY(int row) {
        return amounts.squares.centreY(Objects.checkIndex(row, rows()));
    }

    /** What one square holds. */
    public double amount(int column, int row) {
        return Fixed.toDouble(amounts.rows[row][column]);
    }

    /** What all squares hold. */
    public double total() {
        return amounts.total();
    }

    /** The concentration that a cell at this point senses. A point beyond the border stands for the nearest one inside. */
    public double concentrationAt(double x, double y) {
        return amounts.concentrationAt(insideX(x), insideY(y));
    }

    /** How much the concentration rises for each unit of x, at a point. */
    public double gradientX(double x, double y) {
        return amounts.gradientX(insideX(x), insideY(y));
    }

    /** As {@link #gradientX}, for y. */
    public double gradientY(double x, double y) {
        return amounts.gradientY(insideX(x), insideY(y));
    }

    private double insideX(double x) {
        return arena.clampX(Range.COORDINATE.check("x", x), 0);
    }

    private double insideY(double y) {
        return arena.clampY(Range.COORDINATE.check("y", y), 0);
    }

    @Override
    public String toString() {
        return name();
    }
}
