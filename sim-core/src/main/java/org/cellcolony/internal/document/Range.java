package org.cellcolony.internal.document;

import org.cellcolony.error.InvalidInputException;

/** The numbers that a key allows, both ends included. */
public record Range(double min, double max, boolean isWhole) {
    public static final Range SECONDS = of(0, 1e12);
    public static final Range THREADS = whole(1, 1024);
    public static final Range SHARE = of(0, 1);
    public static final Range COUNT = whole(0, 1e9);
    public static final Range COORDINATE = of(-1e15, 1e15);
    public static final Range FINITE = of(-Double.MAX_VALUE, Double.MAX_VALUE);

    public static Range of(double min, double max) {
        return new Range(min, max, false);
    }

    public static Range whole(double min, double max) {
        return new Range(min, max, true);
    }

    public boolean contains(double value) {
        return value >= min && value <= max && (!isWhole || value == Math.rint(value));
    }

    /** Checks an argument of the API. */
    public double check(String name, double value) {
        if (!contains(value)) {
            throw new InvalidInputException(name + ": " + refusal(Words.of(value)));
        }
        return value;
    }

    /** As {@link #check}, for a count. */
    public int checkInt(String name, int value) {
        return (int) check(name, value);
    }

    public String refusal(String value) {
        if (min <= -Double.MAX_VALUE && max >= Double.MAX_VALUE) {
            return value + " is not allowed; give a finite number";
        }
        return value + " is not allowed; give a " + (isWhole ? "whole " : "") + "number from " + Words.grouped(min)
                + " to " + Words.grouped(max);
    }
}
