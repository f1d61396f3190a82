package org.cellcolony.internal.util;

/** A pair of numbers that a method fills in, where returning a new object would allocate. */
public final class Vector {
    public double x;
    public double y;

    public void set(double newX, double newY) {
        x = newX;
        y = newY;
    }

    public static double lengthSquared(double x, double y) {
        return x * x + y * y;
    }

    /** Unlike {@code Math.hypot}, this is quick and has the same bits on every JVM. */
    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
