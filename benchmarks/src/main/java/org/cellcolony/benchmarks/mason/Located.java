package org.cellcolony.benchmarks.mason;

import org.jspecify.annotations.Nullable;
import sim.field.continuous.Continuous2D;
import sim.util.Bag;
import sim.util.Double2D;

/** Keeps its own position, as MASON advises, since asking a field for it is a hash lookup. */
abstract class Located {
    double x;
    double y;

    Located(double x, double y) {
        this.x = x;
        this.y = y;
    }

    final Double2D place() {
        return new Double2D(x, y);
    }

    final double distanceSquared(double toX, double toY) {
        return (toX - x) * (toX - x) + (toY - y) * (toY - y);
    }

    /**
     * The nearest thing in sight. The search starts at a guess, and doubles until it finds one. MASON's own
     * {@code getNearestNeighbors} cannot be told to stop at the limit of sight.
     */
    final @Nullable Located nearestIn(Continuous2D field, double guess, double sight, Bag found) {
        Double2D place = place();
        for (double reach = Math.min(guess, sight); ; reach = Math.min(2 * reach, sight)) {
            field.getNeighborsWithinDistance(place, reach, false, false, found);
            Located nearest = null;
            double least = reach * reach;
            for (int index = 0; index < found.numObjs; index++) {
                Located other = (Located) found.objs[index];
                double distanceSquared = distanceSquared(other.x, other.y);
                if (distanceSquared <= least) {
                    least = distanceSquared;
                    nearest = other;
                }
            }
            if (nearest != null || reach >= sight) {
                return nearest;
            }
        }
    }
}
