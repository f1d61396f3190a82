package org.cellcolony.policy;

import java.util.List;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/**
 * What one cell knows while it decides. Answers are worked out on demand, so a policy pays only for what it asks.
 * Distances run from centre to centre, and equal distances are ordered by a hash that changes each tick. Walls
 * hide cells but not food, though only a base that the cell can get to counts as the nearest.
 *
 * <p>Only the library implements this interface, and it may add methods.
 */
public interface Perception {
    /** The cell's id. */
    long id();

    /** The name of the cell's colony. */
    String colony();

    /** The name of the cell's species, if it has one. */
    @Nullable
    String species();

    /** The x of the cell's centre. */
    double x();

    /** The y of the cell's centre. */
    double y();

    /** The cell's radius. */
    double radius();

    /** The health that the cell has left. */
    double health();

    /** The value of one of the cell's traits. */
    double trait(Trait trait);

    /** Seconds since the cell's birth. */
    double age();

    /** Seconds since the cell's last meal, or its birth. */
    double secondsUnfed();

    /** The meals that the cell has had. */
    int meals();

    /** Whether the cell is past half of the time in which it starves. */
    boolean isHungry();

    /** Whether the cell is resting, which only a {@link BatchPolicy#batchesRestingCells batch} can find it doing. */
    boolean isResting();

    /** Whether an ability is slowing the cell. */
    boolean isSlowed();

    /** Whether the cell has a seat at a base. */
    boolean hasSeat();

    /** Whether the cell has a seat and its last meal was long enough ago. */
    boolean canEat();

    /** What the cell goes on doing unless the policy asks for something else. */
    Activity activity();

    /** Whether the cell has no intention. */
    boolean isIdle();

    /** Whether the cell is on a walk or a patrol, and within the arrival distance of its goal. */
    boolean hasArrived();

    /** The base where the cell has a seat, if any. */
    @Nullable
    SeenFood seat();

    /** The nearest base in sight of a kind that the cell eats, whether or not it has a seat free. */
    @Nullable
    SeenFood nearestBase();

    /** The nearest of those that has food and a free seat. */
    @Nullable
    SeenFood nearestFreeBase();

    /** The nearest cell in sight that this one may attack: one of another team, and if it has a table of prey, on that. */
    @Nullable
    SeenCell nearestEnemy();

    /** The nearest other cell of this team in sight. */
    @Nullable
    SeenCell nearestAlly();

    /** The enemies in sight and within this distance, nearest first. The next call reuses the list. */
    List<SeenCell> enemiesWithin(double distance);

    /** The allies in sight and within this distance, nearest first. The next call reuses the list. */
    List<SeenCell> alliesWithin(double distance);

    /** The bases in sight and within this distance, nearest first. The next call reuses the list. */
    List<SeenFood> basesWithin(double distance);

    /** All of the world's objectives, in the scenario's order. */
    List<SeenObjective> objectives();

    /** Whether a way leads to a point that is wide enough for the cell. The lie of the land is known to all. */
    boolean canReach(double x, double y);

    /** How far it is to the first wall or the border in a direction, or infinity if that is out of sight. */
    double wallDistance(double dx, double dy);

    /** The share of its speed that a walking cell has at a point: 1 on open ground. */
    double groundSpeed(double x, double y);

    /** The health that a walking cell loses each second at a point. */
    double groundDamage(double x, double y);

    /**
     * One of the cell's {@link Policy#MEMORY_SIZE} floats, as {@link Intention#remember} left it. They start at 0, pass
     * to daughters and go into snapshots.
     */
    float memory(int index);

    /** A new draw from 0 up to but not including 1, fixed by the seed, the tick, the cell and the draws before it. */
    double random();

    /** The number of the tick being decided. The first is 1. */
    long tick();

    /** The world's time in seconds. */
    double seconds();

    /** The world spans x from 0 to this. */
    double worldWidth();

    /** The world spans y from 0 to this. */
    double worldHeight();

    /**
     * The name of the cell's team, which is that of its colony unless it is in another.
     *
     * @since 0.2.0
     */
    String team();

    /**
     * The value of one of the cell's variables.
     *
     * @since 0.2.0
     */
    double variable(String name);

    /**
     * The value of one of the world's variables.
     *
     * @since 0.2.0
     */
    double worldVariable(String name);

    /**
     * One of the {@link Policy#BOARD_SIZE} numbers that the colony's cells share, as {@link Intention#post} left it in an
     * earlier tick. They start at 0.
     *
     * @since 0.2.0
     */
    double board(int index);

    /**
     * The number that the cell {@linkplain Intention#show shows}. It starts at 0, and passes to daughters.
     *
     * @since 0.2.0
     */
    double signal();

    /**
     * The nearest cell in sight that may attack this one. It is the {@link #nearestEnemy}, unless tables of prey say otherwise.
     *
     * @since 0.2.0
     */
    @Nullable
    SeenCell nearestThreat();

    /**
     * The names of the world's fields, in the scenario's order.
     *
     * @since 0.2.0
     */
    List<String> fields();

    /**
     * A field's amount for each square unit, where the cell is.
     *
     * @since 0.2.0
     */
    double concentration(String field);

    /**
     * As {@link #concentration}, at a point. It is 0 beyond the cell's {@code foodSight}, a wall or the border.
     *
     * @since 0.2.0
     */
    double concentrationAt(String field, double x, double y);

    /**
     * How much a field's concentration rises for each unit of x, where the cell is.
     *
     * @since 0.2.0
     */
    double gradientX(String field);

    /**
     * As {@link #gradientX}, for y.
     *
     * @since 0.2.0
     */
    double gradientY(String field);
}
