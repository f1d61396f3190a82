package org.cellcolony.internal.tick;

import java.util.List;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.Blueprint.ColonyPlan;
import org.cellcolony.internal.scenario.Blueprint.FoodPlan;
import org.cellcolony.internal.scenario.Placement;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.internal.util.Vector;

/**
 * Puts a scenario's cells and food into a new world. Each entry draws from its own place in the file, so changing one
 * entry moves no other.
 */
final class Settlement {
    private interface Spot {
        void accept(double x, double y);
    }

    private final WorldState state;
    private final Blueprint.Arena arena;

    Settlement(WorldState state) {
        this.state = state;
        this.arena = state.arena;
    }

    void populate() {
        List<ColonyPlan> colonies = state.blueprint.colonies();
        for (int colony = 0; colony < colonies.size(); colony++) {
            settle(colony);
        }
        List<FoodPlan> food = state.blueprint.food();
        for (int entry = 0; entry < food.size(); entry++) {
            FoodPlan plan = food.get(entry);
            place(plan.placement(), plan.radius(), state.dice.key(Dice.Purpose.FOOD_PLACEMENT, entry), (x, y) -> {
                state.addBase(plan, x, y);
                if (plan.mirror()) {
                    state.addBase(plan, arena.width() - x, arena.height() - y);
                }
            });
        }
    }

    private void settle(int colony) {
        Spot addCell = (x, y) -> state.addCell(colony, state.colonyTraits[colony], x, y, Cells.NO_ID);
        placeCellsOf(colony, addCell);
        String mirrorOf = state.blueprint.colonies().get(colony).mirrorOf();
        if (mirrorOf != null) {
            placeCellsOf(
                    state.blueprint.indexOf(mirrorOf), (x, y) -> addCell.accept(arena.width() - x, arena.height() - y));
        }
    }

    private void placeCellsOf(int colony, Spot spot) {
        long colonyKey = state.dice.key(Dice.Purpose.CELL_PLACEMENT, colony);
        List<Placement> groups = state.blueprint.colonies().get(colony).cells();
        for (int group = 0; group < groups.size(); group++) {
            place(groups.get(group), state.colonyTraits[colony].radius, Mix.of(colonyKey, group), spot);
        }
    }

    private void place(Placement placement, double radius, long key, Spot spot) {
        Placement.Grid grid = placement.grid();
        double spread = placement.spreadFor(radius);
        long total = (long) placement.total();
        for (long member = 0; member < total; member++) {
            long memberKey = Mix.of(key, member);
            if (placement.isScattered()) {
                spot.accept(
                        scatter(Mix.unit(memberKey, 0), radius, arena.width()),
                        scatter(Mix.unit(memberKey, 1), radius, arena.height()));
            } else {
                long point = member / placement.count();
                long column = point % grid.columns();
                long row = point / grid.columns();
                placeNear(
                        placement.x() + (double) column * grid.spacing(),
                        placement.y() + (double) row * grid.spacing(),
                        spread,
                        memberKey,
                        spot);
            }
        }
    }

    /** Keeps the whole disc inside the world, unless that would leave less than half of the side to choose from. */
    private static double scatter(double unit, double radius, double side) {
        double margin = Math.min(radius, side / 4);
        return margin + unit * (side - 2 * margin);
    }

    /** A uniform point of the part of a circle that lies in the world. */
    private void placeNear(double centreX, double centreY, double spread, long key, Spot spot) {
        double left = Math.max(0, centreX - spread);
        double top = Math.max(0, centreY - spread);
        double width = Math.min(arena.width(), centreX + spread) - left;
        double height = Math.min(arena.height(), centreY + spread) - top;
        for (int draw = 0; ; draw += 2) {
            double x = left + width * Mix.unit(key, draw);
            double y = top + height * Mix.unit(key, draw + 1);
            if (Vector.lengthSquared(x - centreX, y - centreY) <= spread * spread) {
                spot.accept(x, y);
                return;
            }
        }
    }
}
