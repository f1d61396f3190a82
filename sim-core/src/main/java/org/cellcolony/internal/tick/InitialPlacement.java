package org.cellcolony.internal.tick;

import java.util.List;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.Blueprint.ColonyPlan;
import org.cellcolony.internal.scenario.Blueprint.FoodPlan;
import org.cellcolony.internal.scenario.MarkersInWalls;
import org.cellcolony.internal.scenario.Placement;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.internal.util.Vector;

/**
 * Puts a scenario's cells and food into a new world. Each entry draws from its own place in the file, so changing one
 * entry moves no other.
 */
final class InitialPlacement {
    private interface Filter {
        boolean allows(double x, double y);
    }

    private interface Spot {
        void accept(double x, double y);
    }

    /** A random point is drawn again if a wall is in the way, up to this often. */
    private static final int MOST_DRAWS = 1000;

    private final WorldState state;
    private final Blueprint.Arena arena;

    InitialPlacement(WorldState state) {
        this.state = state;
        this.arena = state.arena;
    }

    void populate() {
        List<ColonyPlan> colonies = state.blueprint.colonies();
        for (int colony = 0; colony < colonies.size(); colony++) {
            placeColony(colony);
        }
        List<FoodPlan> food = state.blueprint.food();
        for (int entry = 0; entry < food.size(); entry++) {
            FoodPlan plan = food.get(entry);
            long key = state.dice.key(Dice.Purpose.FOOD_PLACEMENT, entry);
            place(
                    plan.placement(),
                    plan.radius(),
                    key,
                    (x, y) -> isOpen(x, y) && (!plan.mirror() || isOpen(arena.width() - x, arena.height() - y)),
                    (x, y) -> {
                        addBase(plan, x, y);
                        if (plan.mirror()) {
                            addBase(plan, arena.width() - x, arena.height() - y);
                        }
                    });
        }
    }

    private void addBase(FoodPlan plan, double x, double y) {
        if (!isOpen(x, y)) {
            throw inWall("a base", x, y, plan.mirror());
        }
        state.addBase(plan, x, y);
    }

    private void placeColony(int colony) {
        copyCellsOf(colony, colony);
        String mirrorOf = state.blueprint.colonies().get(colony).mirrorOf();
        if (mirrorOf != null) {
            copyCellsOf(state.blueprint.indexOf(mirrorOf), colony);
        }
    }

    /** Gives a colony the cells that the source's entries describe: mirrored, unless the two are the same. */
    private void copyCellsOf(int source, int colony) {
        long sourceKey = state.dice.key(Dice.Purpose.CELL_PLACEMENT, source);
        List<Blueprint.CellGroup> groups =
                state.blueprint.colonies().get(source).cells();
        for (int index = 0; index < groups.size(); index++) {
            Blueprint.CellGroup group = groups.get(index);
            Traits traits = state.startingTraits(colony, group.species());
            Traits sourceTraits = state.startingTraits(source, group.species());
            place(
                    group.placement(),
                    sourceTraits.radius,
                    Mix.of(sourceKey, index),
                    (x, y) -> sourceTraits.flies || isOpen(x, y),
                    (x, y) -> addCell(
                            colony,
                            traits,
                            group,
                            source == colony ? x : arena.width() - x,
                            source == colony ? y : arena.height() - y,
                            source != colony));
        }
    }

    private void addCell(
            int colony, Traits traits, Blueprint.CellGroup group, double x, double y, boolean isMirrorImage) {
        if (!traits.flies && !isOpen(x, y)) {
            Placement at = group.placement();
            String from = group.marker() == null
                    ? ""
                    : " from " + MarkersInWalls.describeMarker(group.marker(), at.x(), at.y(), state.terrain);
            throw inWall("a cell of " + Words.quote(state.colonyName(colony)) + from, x, y, isMirrorImage);
        }
        state.addCell(colony, traits, x, y, Cells.NO_ID);
    }

    private boolean isOpen(double x, double y) {
        return !state.terrain.isWall(x, y);
    }

    private InvalidInputException inWall(String what, double x, double y, boolean isMirrorImage) {
        return new InvalidInputException(what + " would start inside a wall, near (" + Math.round(x) + ", "
                + Math.round(y) + "), in " + MarkersInWalls.describeWall(x, y, state.terrain) + "; "
                + (isMirrorImage
                        ? "it is a mirror image, so make the walls symmetric or place it by itself"
                        : "no open ground was found to scatter it on"));
    }

    private void place(Placement placement, double radius, long key, Filter filter, Spot spot) {
        double spread = placement.spreadFor(radius);
        long total = (long) placement.total();
        for (long member = 0; member < total; member++) {
            long point = member / placement.count();
            if (placement.isScattered()) {
                placeAnywhere(radius, Mix.of(key, member), filter, spot);
            } else {
                placeNear(placement.pointX(point), placement.pointY(point), spread, Mix.of(key, member), filter, spot);
            }
        }
    }

    private void placeAnywhere(double radius, long key, Filter filter, Spot spot) {
        for (int draw = 0; ; draw++) {
            double x = scatter(Mix.unit(key, 2L * draw), radius, arena.width());
            double y = scatter(Mix.unit(key, 2L * draw + 1), radius, arena.height());
            if (draw == MOST_DRAWS || filter.allows(x, y)) {
                spot.accept(x, y);
                return;
            }
        }
    }

    /** Keeps the whole disc inside the world, unless that would leave less than half of the side to choose from. */
    private static double scatter(double unit, double radius, double side) {
        double margin = Math.min(radius, side / 4);
        return margin + unit * (side - 2 * margin);
    }

    /** A uniform point of the part of a circle that lies in the world, and on the centre's side of every wall. */
    private void placeNear(double centreX, double centreY, double spread, long key, Filter filter, Spot spot) {
        double left = Math.max(0, centreX - spread);
        double top = Math.max(0, centreY - spread);
        double width = Math.min(arena.width(), centreX + spread) - left;
        double height = Math.min(arena.height(), centreY + spread) - top;
        boolean mindsWalls = state.terrain.hasWalls() && isOpen(centreX, centreY);
        for (int draw = 0; draw < MOST_DRAWS; draw++) {
            double x = left + width * Mix.unit(key, 2L * draw);
            double y = top + height * Mix.unit(key, 2L * draw + 1);
            if (Vector.lengthSquared(x - centreX, y - centreY) <= spread * spread
                    && filter.allows(x, y)
                    && (!mindsWalls || state.terrain.isClear(centreX, centreY, x, y, 0))) {
                spot.accept(x, y);
                return;
            }
        }
        spot.accept(centreX, centreY);
    }
}
