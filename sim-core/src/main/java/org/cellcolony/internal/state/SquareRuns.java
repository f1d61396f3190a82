package org.cellcolony.internal.state;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.FieldArea;
import org.cellcolony.internal.terrain.Squares;
import org.cellcolony.internal.util.IntList;

/** The squares of a field that an area stands for, as runs of consecutive ones. */
public final class SquareRuns {
    private final FieldAmounts field;

    /** The first of each run, and the one after its last. */
    private final IntList bounds = new IntList();

    private int count;

    private SquareRuns(FieldAmounts field) {
        this.field = field;
    }

    /** Those whose centres lie in the area and outside walls. If it has none, the one that its middle counts toward. */
    public static SquareRuns open(FieldAmounts field, FieldArea area, Blueprint.Arena arena) {
        SquareRuns runs = new SquareRuns(field);
        if (area.point().isEmpty()) {
            centresIn(field.squares, area)
                    .filter(square -> !field.squares.isInWall(square))
                    .forEach(runs::append);
        }
        List<Double> middle = area.centre();
        if (runs.count == 0 && !middle.isEmpty() && arena.isInside(middle.get(0), middle.get(1))) {
            runs.append(field.squares.at(middle.get(0), middle.get(1)));
        }
        return runs;
    }

    /** Those in walls too. */
    public static IntStream centresIn(Squares squares, FieldArea area) {
        List<Double> box = area.bounds();
        int[] columns = IntStream.rangeClosed(squares.column(box.get(0)), squares.column(box.get(2)))
                .filter(column -> squares.centreX(column) >= box.get(0) && squares.centreX(column) <= box.get(2))
                .toArray();
        return IntStream.rangeClosed(squares.row(box.get(1)), squares.row(box.get(3)))
                .filter(row -> squares.centreY(row) >= box.get(1) && squares.centreY(row) <= box.get(3))
                .flatMap(row -> Arrays.stream(columns)
                        .filter(column -> area.covers(squares.centreX(column), squares.centreY(row)))
                        .map(column -> row * squares.columns + column));
    }

    private void append(int square) {
        if (square == Squares.NONE) {
            return;
        }
        if (count > 0 && bounds.get(bounds.size() - 1) == square) {
            bounds.set(bounds.size() - 1, square + 1);
        } else {
            bounds.add(square);
            bounds.add(square + 1);
        }
        count++;
    }

    public int count() {
        return count;
    }

    public IntStream stream() {
        return IntStream.range(0, bounds.size() / 2)
                .flatMap(run -> IntStream.range(bounds.get(2 * run), bounds.get(2 * run + 1)));
    }

    /** Throws if {@link #spread} would, and changes nothing. */
    public void checkRoomFor(long amount) {
        stream().forEach(square -> field.checked(field.get(square) + (amount + count - 1) / count));
    }

    /** Adds an even share to each. The billionths that do not divide go to the first ones, so none is lost. */
    public void spread(long amount) {
        if (count == 0) {
            return;
        }
        long each = Math.floorDiv(amount, count);
        long over = amount - each * count;
        for (int run = 0; run < bounds.size(); run += 2) {
            for (int square = bounds.get(run); square < bounds.get(run + 1); square++) {
                field.add(square, over-- > 0 ? each + 1 : each);
            }
        }
    }
}
