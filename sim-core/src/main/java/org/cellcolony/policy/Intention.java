package org.cellcolony.policy;

/**
 * What a cell does next. The last call counts, and the cell keeps that intention until its policy replaces it, it
 * eats or strikes, or its target is gone. An impossible intention leaves the cell idle and is counted, with its {@linkplain
 * org.cellcolony.rules.ImpossibleReason reason}. Walks find their own
 * way round walls and costly ground, and end in idling where there is none.
 *
 * <p>Only the library implements this interface, and it may add methods.
 */
public interface Intention {
    /** Stand still. */
    void idle();

    /** Take a meal. Impossible unless {@link Perception#canEat()}. */
    void eat();

    /** Walk toward the centre of a base, until within the arrival distance of it. Impossible if the base is out of
     * sight, or the distance is negative or not finite. */
    void walkTo(SeenFood base, double arrivalDistance);

    /**
     * Walk toward a point, until within the arrival distance of it. A point beyond the border stands for the nearest
     * one that the cell can reach. Impossible if a number is not finite or the distance is negative.
     */
    void walkTo(double x, double y, double arrivalDistance);

    /** Strike a cell if it is in reach, and else walk toward it. Impossible if it is an ally, or not its prey. */
    void attack(SeenCell enemy);

    /** Attack the cell with this id. Impossible unless it is an enemy in sight. */
    void attack(long enemyId);

    /**
     * Walk to a random point on the circle at two thirds of the radius of the cell's base, until within 1.2 cell radii
     * of it. Impossible without a seat.
     */
    void patrol();

    /** Sets one of the cell's floats of {@link Perception#memory memory}, at once. Its intention stays as it is. */
    void remember(int index, float value);

    /**
     * Writes a number on the colony's {@linkplain Perception#board board}, for the next tick on. If several cells write
     * at one index in a tick, the oldest wins: the one with the lowest id. The cell's intention stays as it is.
     *
     * @since 0.2.0
     */
    void post(int index, double value);

    /**
     * Shows a number from the next tick on, as the cell's {@linkplain SeenCell#signal() signal}. Its intention stays as it
     * is.
     *
     * @since 0.2.0
     */
    void show(double signal);

    /**
     * Sets how much the cell secretes into a field, from this tick on. That lasts through a rest, and passes to daughters.
     * Its intention stays as it is.
     *
     * @param share from 0 to 1, of the {@code max} in the cell's {@code secretion}
     *
     * @since 0.2.0
     */
    void secrete(String field, double share);

    /**
     * Attaches text to the cell, for the replay and {@link org.cellcolony.World#notes}, until the cell next decides. It
     * changes nothing in the world, and does nothing unless notes are recorded. The notes of one decision are joined, and
     * cut after 200 characters.
     *
     * @since 0.2.0
     */
    void note(String text);

    /**
     * As {@link #note(String)}, with a number after the label. The text is put together only if notes are recorded.
     *
     * @since 0.2.0
     */
    void note(String label, double value);

    /**
     * As {@link #note(String)}, for a line from the cell to a point. A decision keeps its first 16 lines to finite points.
     *
     * @since 0.2.0
     */
    void lineTo(double x, double y);
}
