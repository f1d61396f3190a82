package org.cellcolony.policy;

/** A number that tunes a named policy, which a scenario may set under {@code parameters}. Immutable. */
public final class Parameter {
    private final String name;
    private final double defaultValue;
    private final double min;
    private final double max;

    private Parameter(String name, double defaultValue, double min, double max) {
        this.name = name;
        this.defaultValue = defaultValue;
        this.min = min;
        this.max = max;
    }

    /** Declares a parameter that takes values from {@code min} to {@code max}, both included. */
    public static Parameter of(String name, double defaultValue, double min, double max) {
        if (!(min <= defaultValue && defaultValue <= max && Double.isFinite(min) && Double.isFinite(max))) {
            throw new IllegalArgumentException(name + " needs finite bounds with its default between them");
        }
        return new Parameter(name, defaultValue, min, max);
    }

    /** The key in a scenario file. */
    public String name() {
        return name;
    }

    /** The value where a scenario sets none. */
    public double defaultValue() {
        return defaultValue;
    }

    /** The least value allowed. */
    public double min() {
        return min;
    }

    /** The greatest value allowed. */
    public double max() {
        return max;
    }
}
