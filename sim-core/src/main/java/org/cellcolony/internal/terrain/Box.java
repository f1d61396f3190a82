package org.cellcolony.internal.terrain;

/** A rectangle with its sides along the axes. */
public record Box(double minX, double minY, double maxX, double maxY) {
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

    /**
     * Whether a segment misses a box: they are apart along x, along y or across the segment. It takes no branch.
     *
     * @param dx from the segment's middle to the box's centre
     * @param halfX from the segment's middle to one of its ends
     */
    public static boolean isMissedBySegment(
            double dx, double dy, double halfWidth, double halfHeight, double halfX, double halfY) {
        return (Double.doubleToRawLongBits(halfWidth + Math.abs(halfX) - Math.abs(dx))
                        | Double.doubleToRawLongBits(halfHeight + Math.abs(halfY) - Math.abs(dy))
                        | Double.doubleToRawLongBits(halfWidth * Math.abs(halfY)
                                + halfHeight * Math.abs(halfX)
                                - Math.abs(dx * halfY - dy * halfX)))
                < 0;
    }
}
