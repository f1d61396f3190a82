package org.cellcolony;

/**
 * Where two worlds differ. Immutable.
 *
 * @since 0.2.0
 */
public final class Difference {
    private final String entity;
    private final String field;
    private final String value;
    private final String otherValue;

    Difference(String entity, String field, String value, String otherValue) {
        this.entity = entity;
        this.field = field;
        this.value = value;
        this.otherValue = otherValue;
    }

    /** Such as {@code world}, {@code colony red}, {@code rule plague}, {@code cell 17} or {@code base 3}. */
    public String entity() {
        return entity;
    }

    /**
     * Such as {@code x}, {@code traits.speed} or {@code variables.infected}; or {@code exists}, if one world lacks the entity.
     */
    public String field() {
        return field;
    }

    /** The value in the world that was asked, for people to read. A large one is given as a hash. */
    public String value() {
        return value;
    }

    /** The value in the other world. */
    public String otherValue() {
        return otherValue;
    }

    @Override
    public String toString() {
        return entity + ": " + field + " is " + value + " here, and " + otherValue + " in the other world";
    }
}
