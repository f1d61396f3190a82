package org.cellcolony.internal.state;

import java.util.Arrays;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.FieldPlan;
import org.cellcolony.internal.terrain.Squares;

/** What each square of a field holds, in the billionths of {@link Fixed}. */
public final class FieldAmounts {
    public static final long MOST = Fixed.of(FieldPlan.MOST_IN_A_SQUARE);

    public final FieldPlan plan;

    /** An array for each row, so that a loop over neighbouring rows reads them at one index. */
    public final long[][] rows;

    /** Replaced when the walls change. */
    public Squares squares;

    FieldAmounts(FieldPlan plan, Blueprint blueprint) {
        this.plan = plan;
        squares = new Squares(blueprint.arena().width(), blueprint.arena().height(), plan.mesh(), blueprint.terrain());
        rows = new long[squares.rows][squares.columns];
    }

    /** Takes a field with the same walls. */
    void copyFrom(FieldAmounts source) {
        squares = source.squares;
        for (int row = 0; row < rows.length; row++) {
            System.arraycopy(source.rows[row], 0, rows[row], 0, squares.columns);
        }
    }

    public long get(int square) {
        return rows[square / squares.columns][square % squares.columns];
    }

    public void set(int square, long amount) {
        rows[square / squares.columns][square % squares.columns] = amount;
    }

    /** What is taken away stops at 0. */
    public void add(int square, long amount) {
        set(square, checked(Math.max(0, get(square) + amount)));
    }

    /** Refuses what no square may hold. */
    public long checked(long amount) {
        if (amount > MOST) {
            throw new InvalidInputException(plan.overflow());
        }
        return amount;
    }

    /** The amount for each square unit. */
    public double concentration(int square) {
        return Fixed.toDouble(get(square)) / (squares.side * squares.side);
    }

    /** Interpolated between the centres around the point, as far as no wall parts them. 0 in a wall. */
    public double concentrationAt(double x, double y) {
        int square = squares.at(x, y);
        if (square == Squares.NONE) {
            return 0;
        }
        double dx = (x - squares.centreX(square % squares.columns)) / squares.side;
        double dy = (y - squares.centreY(square / squares.columns)) / squares.side;
        int signX = dx < 0 ? -1 : 1;
        int signY = dy < 0 ? -1 : 1;
        int besideX = squares.stepAlongX(square, signX);
        int besideY = squares.stepAlongY(square, signY);
        double corner =
                (concentration(squares.stepAlongY(besideX, signY)) + concentration(squares.stepAlongX(besideY, signX)))
                        / 2;
        return between(
                between(concentration(square), concentration(besideX), dx),
                between(concentration(besideY), corner, dx),
                dy);
    }

    private static double between(double near, double far, double offset) {
        return near + (far - near) * Math.min(1, Math.abs(offset));
    }

    /** The rise in concentration for each unit of x, from the squares on both sides. */
    public double gradientX(double x, double y) {
        int square = squares.at(x, y);
        return square == Squares.NONE ? 0 : slope(squares.stepAlongX(square, -1), squares.stepAlongX(square, 1));
    }

    /** As {@link #gradientX}. */
    public double gradientY(double x, double y) {
        int square = squares.at(x, y);
        return square == Squares.NONE ? 0 : slope(squares.stepAlongY(square, -1), squares.stepAlongY(square, 1));
    }

    private double slope(int before, int after) {
        return (concentration(after) - concentration(before)) / (2 * squares.side);
    }

    /** In units. */
    public double total() {
        return Fixed.sum(Stream.of(rows).flatMapToLong(Arrays::stream));
    }

    public void addTo(Digest digest) {
        Stream.of(rows).flatMapToLong(Arrays::stream).forEach(digest::add);
    }
}
