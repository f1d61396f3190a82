package org.cellcolony.ai.learn;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.scripted.Moves;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Seen;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/**
 * What a cell can see, as {@link #SIZE} floats from -1 to 1. The one encoder for Java, Python and ONNX. docs/training.md
 * defines each feature.
 */
public final class Observation {
    /** Covers the features and the {@link Action actions}. A model names the version that it was trained on. */
    public static final int VERSION = 1;

    private static final List<String> FEATURES = names(
            ":health hunger canEat hasSeat meals age isResting isSlowed centre time groundDamage",
            "base.:seen forward left closeness amount freeSeats",
            "freeBase.:seen forward left closeness amount freeSeats",
            "enemy.:seen forward left closeness health isResting touching near",
            "ally.:seen forward left closeness health isResting touching near",
            "objective.:seen forward left closeness",
            "wall.:forward left back right");

    /** The floats in one observation. */
    public static final int SIZE = FEATURES.size();

    // The value at which each open-ended quantity reads one half.
    private static final double HALF_SECONDS = 60;
    private static final double HALF_UNITS = 20;
    private static final double HALF_CELLS = 4;
    private static final double HALF_RADII = 20;

    /** More than the share by which a distance can be rounded. */
    private static final double ROUNDING = 1e-12;

    private final Perception cell;
    private final Bearing bearing;
    private final float[] row;
    private int at;

    private Observation(Perception cell, float[] row, int offset) {
        this.cell = cell;
        this.row = row;
        bearing = Bearing.of(cell);
        at = offset;
    }

    private static List<String> names(String... groups) {
        return Stream.of(groups)
                .map(group -> group.split(":", -1))
                .flatMap(group -> Stream.of(group[1].split(" ", -1)).map(name -> group[0] + name))
                .toList();
    }

    /** The name of each float, in order. */
    public static List<String> features() {
        return FEATURES;
    }

    /** Writes one cell's observation, from the offset on. */
    public static void write(Perception cell, float[] observations, int offset) {
        new Observation(cell, observations, offset).writeAll();
    }

    private void writeAll() {
        writeSelf();
        writeBase(cell.nearestBase());
        writeBase(Targets.otherFreeBase(cell));
        double near = Targets.NEAR * cell.radius();
        SeenCell enemy = cell.nearestEnemy();
        // Prey that may attack nobody still has to see what it should flee.
        writeCell(enemy != null ? enemy : cell.nearestThreat());
        boolean isEnemyNear = enemy != null && enemy.distance() <= near;
        int enemiesNear = isEnemyNear ? cell.enemiesWithin(near).size() : 0;
        writeCrowd(isEnemyNear ? countTouching(false) : 0, enemiesNear);
        List<SeenCell> allies = cell.alliesWithin(near);
        int alliesNear = allies.size();
        writeCell(allies.isEmpty() ? cell.nearestAlly() : allies.get(0));
        writeCrowd(alliesNear > 0 ? countTouching(true) : 0, alliesNear);
        writePlace(Moves.nearestToTake(cell));
        writeWall(1, 0);
        writeWall(0, 1);
        writeWall(-1, 0);
        writeWall(0, -1);
    }

    private void writeSelf() {
        double width = cell.worldWidth();
        double height = cell.worldHeight();
        put(share(cell.health(), cell.trait(Trait.MAX_HEALTH)));
        put(share(cell.secondsUnfed(), cell.trait(Trait.STARVE_AFTER)));
        put(cell.canEat());
        put(cell.hasSeat());
        put(share(cell.meals(), cell.trait(Trait.MEALS_TO_SPLIT)));
        put(share(cell.age(), cell.trait(Trait.LIFETIME)));
        put(cell.isResting());
        put(cell.isSlowed());
        put(share(2 * bearing.distanceToCentre(), Math.sqrt(width * width + height * height)));
        put(saturate(cell.seconds(), HALF_SECONDS));
        put(share(cell.groundDamage(cell.x(), cell.y()), cell.trait(Trait.MAX_HEALTH)));
    }

    private void writeBase(@Nullable SeenFood base) {
        writePlace(base);
        put(base == null ? 0 : saturate(base.amount(), HALF_UNITS));
        put(base == null ? 0 : share(base.freeSeats(), base.seats()));
    }

    private void writeCell(@Nullable SeenCell other) {
        writePlace(other);
        put(other == null ? 0 : share(other.health(), other.trait(Trait.MAX_HEALTH)));
        put(other != null && other.isResting());
    }

    /** Counting is quicker than reading a list, which sorts it. But for a cell at the very limit, its rounded distance decides. */
    private int countTouching(boolean ofAllies) {
        double limit = Targets.TOUCHING * cell.radius();
        int most = cellsWithin(limit * (1 + ROUNDING), ofAllies).size();
        if (most == 0 || cellsWithin(limit * (1 - ROUNDING), ofAllies).size() == most) {
            return most;
        }
        return (int) cellsWithin(limit * (1 + ROUNDING), ofAllies).stream()
                .filter(other -> other.distance() <= limit)
                .count();
    }

    private List<SeenCell> cellsWithin(double distance, boolean ofAllies) {
        return ofAllies ? cell.alliesWithin(distance) : cell.enemiesWithin(distance);
    }

    private void writeCrowd(int touching, int near) {
        put(saturate(touching, HALF_CELLS));
        put(saturate(near, HALF_CELLS));
    }

    private void writePlace(@Nullable Seen seen) {
        boolean hasDirection = seen != null && seen.distance() > 0;
        double dx = seen != null && hasDirection ? (seen.x() - cell.x()) / seen.distance() : 0;
        double dy = seen != null && hasDirection ? (seen.y() - cell.y()) / seen.distance() : 0;
        put(seen != null);
        put(bearing.forward(dx, dy));
        put(bearing.left(dx, dy));
        put(seen == null ? 0 : closeness(seen.distance()));
    }

    private void writeWall(int forward, int left) {
        put(closeness(cell.wallDistance(bearing.worldX(forward, left), bearing.worldY(forward, left))));
    }

    private double closeness(double distance) {
        return 1 / (1 + Math.max(0, distance) / (HALF_RADII * cell.radius()));
    }

    private static double saturate(double value, double half) {
        return value / (value + half);
    }

    private static double share(double part, double whole) {
        return whole > 0 ? Math.max(0, Math.min(1, part / whole)) : 0;
    }

    private void put(boolean truth) {
        put(truth ? 1 : 0);
    }

    private void put(double value) {
        row[at++] = (float) value;
    }
}
