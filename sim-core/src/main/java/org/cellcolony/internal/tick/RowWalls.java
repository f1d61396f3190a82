package org.cellcolony.internal.tick;

import org.cellcolony.internal.terrain.Squares;
import org.cellcolony.internal.util.IntList;

/** Where walls and the border part one row of a field. A square that is joined to no other is in none of the lists. */
final class RowWalls {
    /** The runs of squares that are joined along the row: the first column of each, and the one after its last. */
    final int[] joined;

    // The columns whose square is parted from the one above it, and from the one below.
    final int[] closedAbove;
    final int[] closedBelow;

    RowWalls(Squares squares, int row) {
        IntList bounds = new IntList();
        IntList above = new IntList();
        IntList below = new IntList();
        for (int column = 0; column < squares.columns; column++) {
            int square = row * squares.columns + column;
            boolean isClosedLeft = squares.stepAlongX(square, -1) == square;
            boolean isClosedRight = squares.stepAlongX(square, 1) == square;
            boolean isClosedAbove = squares.stepAlongY(square, -1) == square;
            boolean isClosedBelow = squares.stepAlongY(square, 1) == square;
            if (isClosedLeft && isClosedRight && isClosedAbove && isClosedBelow) {
                continue;
            }
            if (isClosedLeft) {
                bounds.add(column);
            }
            if (isClosedRight) {
                bounds.add(column + 1);
            }
            if (isClosedAbove) {
                above.add(column);
            }
            if (isClosedBelow) {
                below.add(column);
            }
        }
        joined = bounds.stream().toArray();
        closedAbove = above.stream().toArray();
        closedBelow = below.stream().toArray();
    }
}
