package org.cellcolony.internal.walking;

import org.cellcolony.internal.terrain.Ground;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.terrain.Traverse;

/** What slow and harmful tiles do to a straight walk, each by the distance walked on it. One per thread. */
final class GroundCrossing {
    private final TerrainGrid terrain;
    private final Traverse traverse;

    /** How long the last {@link #walk} took, in the unit of its time. */
    double timeTaken;

    GroundCrossing(TerrainGrid terrain) {
        this.terrain = terrain;
        traverse = new Traverse(terrain);
    }

    /**
     * Returns the share of a segment that is walked in the time.
     *
     * @param openTime how long the whole segment would take on open ground
     */
    double walk(double fromX, double fromY, double toX, double toY, double openTime, double time) {
        traverse.start(fromX, fromY, toX, toY);
        timeTaken = 0;
        for (boolean goesOn = true; goesOn; ) {
            double entered = traverse.entered;
            double wholeTime = openTime / terrain.ground(traverse.tile).speed();
            goesOn = traverse.advance();
            double timeOnTile = wholeTime * ((goesOn ? traverse.entered : 1) - entered);
            if (timeTaken + timeOnTile > time) {
                double share = entered + (time - timeTaken) / wholeTime;
                timeTaken = time;
                return share;
            }
            timeTaken += timeOnTile;
        }
        return 1;
    }

    /** Health lost each second, on average over the time that a walk along the segment takes. */
    double meanDamage(double fromX, double fromY, double toX, double toY) {
        traverse.start(fromX, fromY, toX, toY);
        double time = 0;
        double damage = 0;
        for (boolean goesOn = true; goesOn; ) {
            double entered = traverse.entered;
            Ground ground = terrain.ground(traverse.tile);
            goesOn = traverse.advance();
            double timeOnTile = ((goesOn ? traverse.entered : 1) - entered) / ground.speed();
            time += timeOnTile;
            damage += timeOnTile * ground.damage();
        }
        return damage / time;
    }
}
