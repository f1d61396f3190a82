package org.cellcolony.ai.observe;

import java.util.List;
import org.cellcolony.ai.internal.scripted.Moves;
import org.cellcolony.ai.internal.senses.Scales;
import org.cellcolony.ai.internal.senses.Targets;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.rules.Trait;

/** The layout of release 0.1.0. */
final class BasicObserver implements Observer {
    private static final List<String> FEATURES = FeatureWriter.names(
            ":health hunger canEat hasSeat meals age isResting isSlowed centre time groundDamage",
            "base.:seen forward left closeness amount freeSeats",
            "freeBase.:seen forward left closeness amount freeSeats",
            "enemy.:seen forward left closeness health isResting touching near",
            "ally.:seen forward left closeness health isResting touching near",
            "objective.:seen forward left closeness",
            "wall.:forward left back right");

    /** More than the share by which a distance can be rounded. */
    private static final double ROUNDING = 1e-12;

    @Override
    public String name() {
        return "basic-v1";
    }

    @Override
    public List<String> features() {
        return FEATURES;
    }

    @Override
    public void write(Perception cell, float[] observations, int offset) {
        FeatureWriter row = new FeatureWriter(cell, observations, offset);
        writeSelf(cell, row);
        row.putBase(cell.nearestBase());
        row.putBase(Targets.otherFreeBase(cell));
        writeEnemies(cell, row);
        writeAllies(cell, row);
        row.putPlace(Moves.nearestToTake(cell));
        writeWall(cell, row, 1, 0);
        writeWall(cell, row, 0, 1);
        writeWall(cell, row, -1, 0);
        writeWall(cell, row, 0, -1);
    }

    private static void writeSelf(Perception cell, FeatureWriter row) {
        double width = cell.worldWidth();
        double height = cell.worldHeight();
        row.put(Scales.share(cell.health(), cell.trait(Trait.MAX_HEALTH)));
        row.put(Scales.share(cell.secondsUnfed(), cell.trait(Trait.STARVE_AFTER)));
        row.put(cell.canEat());
        row.put(cell.hasSeat());
        row.put(Scales.share(cell.meals(), cell.trait(Trait.MEALS_TO_SPLIT)));
        row.put(Scales.share(cell.age(), cell.trait(Trait.LIFETIME)));
        row.put(cell.isResting());
        row.put(cell.isSlowed());
        row.put(Scales.share(2 * row.bearing.distanceToCentre(), Math.sqrt(width * width + height * height)));
        row.put(Scales.seconds(cell.seconds()));
        row.put(Scales.share(cell.groundDamage(cell.x(), cell.y()), cell.trait(Trait.MAX_HEALTH)));
    }

    private static void writeEnemies(Perception cell, FeatureWriter row) {
        double near = Targets.NEAR * cell.radius();
        row.putCell(Targets.enemyOrThreat(cell));
        SeenCell enemy = cell.nearestEnemy();
        boolean isEnemyNear = enemy != null && enemy.distance() <= near;
        int enemiesNear = isEnemyNear ? cell.enemiesWithin(near).size() : 0;
        row.put(Scales.cells(isEnemyNear ? countTouching(cell, false) : 0));
        row.put(Scales.cells(enemiesNear));
    }

    private static void writeAllies(Perception cell, FeatureWriter row) {
        List<SeenCell> allies = cell.alliesWithin(Targets.NEAR * cell.radius());
        int alliesNear = allies.size();
        row.putCell(allies.isEmpty() ? cell.nearestAlly() : allies.get(0));
        row.put(Scales.cells(alliesNear > 0 ? countTouching(cell, true) : 0));
        row.put(Scales.cells(alliesNear));
    }

    /** Counting is quicker than reading a list, which sorts it. But for a cell at the very limit, its rounded distance decides. */
    private static int countTouching(Perception cell, boolean ofAllies) {
        double limit = Targets.TOUCHING * cell.radius();
        int most = cellsWithin(cell, limit * (1 + ROUNDING), ofAllies).size();
        if (most == 0 || cellsWithin(cell, limit * (1 - ROUNDING), ofAllies).size() == most) {
            return most;
        }
        return (int) cellsWithin(cell, limit * (1 + ROUNDING), ofAllies).stream()
                .filter(other -> other.distance() <= limit)
                .count();
    }

    private static List<SeenCell> cellsWithin(Perception cell, double distance, boolean ofAllies) {
        return ofAllies ? cell.alliesWithin(distance) : cell.enemiesWithin(distance);
    }

    private static void writeWall(Perception cell, FeatureWriter row, int forward, int left) {
        row.put(row.closeness(cell.wallDistance(row.bearing.worldX(forward, left), row.bearing.worldY(forward, left))));
    }
}
