package org.cellcolony.internal.edit;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.FeedingOrder;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Outline;
import org.cellcolony.internal.util.IntList;

/** The edits that add or change bases. */
final class FoodEdits {
    private final WorldState state;
    private final Bases bases;

    FoodEdits(WorldState state) {
        this.state = state;
        bases = state.bases;
    }

    int add(Blueprint.FoodPlan plan, long key) {
        if (bases.presentCount() + plan.total() > ScenarioReader.MAX_BASES) {
            throw new InvalidInputException(
                    "the world would pass the limit of " + Words.grouped(ScenarioReader.MAX_BASES) + " bases");
        }
        List<Outline.Point> points = new ArrayList<>();
        new Placer(state).placeBases(plan, key, (x, y) -> points.add(new Outline.Point(x, y)));
        points.forEach(point -> state.addBase(plan, point.x(), point.y()));
        return points.size();
    }

    int change(EditPlan.SetFood edit, IntList selected) {
        selected.forEach(base -> change(edit, base));
        if (edit.seats().isPresent()) {
            unseatSurplus();
        }
        bases.markChanged();
        return selected.size();
    }

    private void change(EditPlan.SetFood edit, int base) {
        edit.amount().ifPresent(units -> {
            bases.amount[base] = Fixed.of(units);
            bases.fullAmount[base] = Math.max(bases.fullAmount[base], bases.amount[base]);
        });
        edit.radius().ifPresent(radius -> bases.radius[base] = radius);
        edit.seats().ifPresent(seats -> bases.seats[base] = (int) seats);
        edit.regrowth().ifPresent(unitsPerSecond -> state.setRegrowth(base, unitsPerSecond));
    }

    /** Those who would have come last to the seats lose them. */
    private void unseatSurplus() {
        Cells cells = state.cells;
        FeedingOrder order = new FeedingOrder(state);
        new IntList()
                .fillWithRange(cells.count)
                .retain(this::isAtOverfullBase)
                .sort((a, b) -> order.applyAsInt(b, a))
                .forEach(cell -> {
                    if (isAtOverfullBase(cell)) {
                        state.unseat(cell);
                    }
                });
    }

    private boolean isAtOverfullBase(int cell) {
        int base = state.seatOf(cell);
        return base != Cells.NONE && bases.seatsTaken[base] > bases.seats[base];
    }
}
