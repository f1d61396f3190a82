package org.cellcolony.internal.edit;

import java.util.List;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.MarkersInWalls;
import org.cellcolony.internal.scenario.Placement;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.Mix;

/**
 * Puts a scenario's cells, food and fields into a new world. Each entry draws from its own place in the file, so changing one
 * entry moves no other.
 */
public final class InitialPlacement {
    private InitialPlacement() {}

    public static void populate(WorldState state) {
        FieldEdits.fill(state);
        Placer placer = new Placer(state);
        List<Blueprint.ColonyPlan> colonies = state.blueprint.colonies();
        for (int colony = 0; colony < colonies.size(); colony++) {
            copyCellsOf(colony, colony, state, placer);
            String mirrorOf = colonies.get(colony).mirrorOf();
            if (mirrorOf != null) {
                copyCellsOf(state.blueprint.indexOf(mirrorOf), colony, state, placer);
            }
        }
        List<Blueprint.FoodPlan> food = state.blueprint.food();
        for (int entry = 0; entry < food.size(); entry++) {
            Blueprint.FoodPlan plan = food.get(entry);
            placer.placeBases(
                    plan, state.dice.key(Dice.Purpose.FOOD_PLACEMENT, entry), (x, y) -> state.addBase(plan, x, y));
        }
    }

    /** Gives a colony the cells that the source's entries describe: mirrored, unless the two are the same. */
    private static void copyCellsOf(int source, int colony, WorldState state, Placer placer) {
        long sourceKey = state.dice.key(Dice.Purpose.CELL_PLACEMENT, source);
        Blueprint.ColonyPlan plan = state.blueprint.colonies().get(source);
        for (int index = 0; index < plan.cells().size(); index++) {
            Blueprint.CellGroup group = plan.cells().get(index);
            Traits traits = state.startingTraits(colony, group.species());
            Traits sourceTraits = state.startingTraits(source, group.species());
            placer.draws.place(
                    group.placement(),
                    sourceTraits.radius,
                    Mix.of(sourceKey, index),
                    (x, y) -> sourceTraits.flies || placer.draws.isOpen(x, y),
                    (sourceX, sourceY) -> {
                        double x = source == colony ? sourceX : state.arena.width() - sourceX;
                        double y = source == colony ? sourceY : state.arena.height() - sourceY;
                        if (!traits.flies && !placer.draws.isOpen(x, y)) {
                            throw placer.inWall(describe(group, colony, state), x, y, source != colony);
                        }
                        state.addCell(colony, traits, x, y, Cells.NO_ID);
                    });
        }
    }

    private static String describe(Blueprint.CellGroup group, int colony, WorldState state) {
        Placement at = group.placement();
        return "a cell of " + Words.quote(state.colonyName(colony))
                + (group.marker() == null
                        ? ""
                        : " from " + MarkersInWalls.describeMarker(group.marker(), at.x(), at.y(), state.terrain));
    }
}
