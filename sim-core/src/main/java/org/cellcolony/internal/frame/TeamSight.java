package org.cellcolony.internal.frame;

import java.util.function.IntPredicate;
import org.cellcolony.internal.physics.Rays;
import org.cellcolony.internal.space.NearestSearch;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;

/** What the cells of some colonies see between them, by the rules by which each sees. */
public final class TeamSight {
    private final Cells cells;
    private final long colonies;
    private final NearestSearch search;
    private final Rays rays;
    private double farthestForCells;
    private double farthestForBases;

    /** Takes a bit for each colony. */
    public TeamSight(WorldState state, long colonies) {
        this.colonies = colonies;
        cells = state.cells;
        search = new NearestSearch(cells.tree());
        rays = new Rays(state.terrain);
        for (int cell = 0; cell < cells.count; cell++) {
            if ((cells.groups(cell) & colonies) != 0) {
                farthestForCells = Math.max(farthestForCells, cells.traits[cell].enemySight);
                farthestForBases = Math.max(farthestForBases, cells.traits[cell].foodSight);
            }
        }
    }

    public boolean seesCellAt(double x, double y) {
        IntPredicate sees = cell ->
                isWithin(cell, x, y, cells.traits[cell].enemySight) && rays.isOpen(cells.x[cell], cells.y[cell], x, y);
        return search.find(x, y, farthestForCells, colonies, sees) != NearestSearch.NONE;
    }

    /** Walls hide no food. */
    boolean seesBaseAt(double x, double y) {
        return search.find(x, y, farthestForBases, colonies, cell -> isWithin(cell, x, y, cells.traits[cell].foodSight))
                != NearestSearch.NONE;
    }

    /** Unlike bases, fields are hidden by walls. */
    boolean sensesFieldsAt(double x, double y) {
        IntPredicate senses = cell ->
                isWithin(cell, x, y, cells.traits[cell].foodSight) && rays.isOpen(cells.x[cell], cells.y[cell], x, y);
        return search.find(x, y, farthestForBases, colonies, senses) != NearestSearch.NONE;
    }

    private boolean isWithin(int cell, double x, double y, double sight) {
        return cells.distanceSquared(cell, x, y) <= sight * sight;
    }
}
