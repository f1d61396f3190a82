package org.cellcolony.internal.terrain;

/** A rectangle with its sides along the axes. */
record Box(double minX, double minY, double maxX, double maxY) {
    /** Holds no point, and adds nothing to another. */
    static final Box EMPTY = new Box(
            Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);

    Box with(Box other) {
        return new Box(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY));
    }

    Box grownBy(double margin) {
        return new Box(minX - margin, minY - margin, maxX + margin, maxY + margin);
    }

    boolean meets(Box other) {
        return minX <= other.maxX && maxX >= other.minX && minY <= other.maxY && maxY >= other.minY;
    }
}
