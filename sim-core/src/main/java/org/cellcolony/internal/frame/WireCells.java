package org.cellcolony.internal.frame;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.NatureReader;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.StandingOrder;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.order.Order;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Trait;

/** The table of a frame's cells. The traits come last, in the order of their enum, so that it can grow. */
final class WireCells {
    private final WorldState state;
    private final Cells cells;
    private final WirePositions positions;

    /** So that the cells of a kind share one object. */
    private final Map<List<Object>, Traits> kinds = new HashMap<>();

    WireCells(WorldState state, WirePositions positions) {
        this.state = state;
        this.positions = positions;
        cells = state.cells;
    }

    WireTable toTable() {
        List<IntToLongFunction> columns = new ArrayList<>(List.of(
                cell -> cells.colony[cell],
                cell -> cells.traits[cell].species,
                cell -> cells.parent[cell],
                cell -> positions.steps(cells.x[cell]),
                cell -> positions.steps(cells.y[cell]),
                cell -> cells.health[cell],
                cell -> cells.birthTick[cell],
                cell -> cells.mealTick[cell],
                cell -> cells.meals[cell],
                state::seatIdOf,
                cell -> WireRow.code(Optional.of(cells.activity(cell))),
                cell -> cells.target[cell],
                cell -> positions.steps(cells.goalX[cell]),
                cell -> positions.steps(cells.goalY[cell]),
                cell -> WireRow.code(
                        Optional.ofNullable(cells.standingOrders.get(cell)).map(StandingOrder::kind)),
                cell -> state.isResting(cell) ? 1 : 0,
                cell -> state.slowOf(cell) > 0 ? 1 : 0,
                cell -> state.isTaunting(cell) ? 1 : 0,
                cell -> WireRow.bits(cells.signals.get(cell))));
        IntStream.range(0, state.blueprint.variables().ofCell().count())
                .forEach(variable -> columns.add(cell -> WireRow.bits(cells.variables.get(cell, variable))));
        for (Trait trait : Trait.values()) {
            columns.add(cell -> WireRow.bits(cells.traits[cell].get(trait)));
        }
        return WireTable.of(cells.slotsById(), cell -> cells.id[cell], columns);
    }

    /** Comes after the bases. */
    void addFrom(WireTable table) {
        for (int row = 0; row < table.ids.length; row++) {
            fill(cells.append(table.ids[row]), new WireRow(table, row));
        }
    }

    private void fill(int cell, WireRow row) {
        cells.colony[cell] = row.between(0, state.counters.length - 1);
        state.countersOf(cell).population++;
        int species =
                row.between(Blueprint.NO_SPECIES, state.blueprint.species().size() - 1);
        cells.parent[cell] = row.whole();
        cells.x[cell] = state.arena.clampX(positions.value(row.whole()), 0);
        cells.y[cell] = state.arena.clampY(positions.value(row.whole()), 0);
        cells.health[cell] = row.whole();
        cells.birthTick[cell] = row.whole();
        cells.mealTick[cell] = row.whole();
        cells.meals[cell] = row.between(0, Integer.MAX_VALUE);
        cells.seat[cell] = state.bases.find(row.whole(), Cells.NONE);
        cells.setActivity(cell, row.constant(Activity.values()).orElse(Activity.IDLE));
        cells.target[cell] = row.whole();
        cells.goalX[cell] = positions.value(row.whole());
        cells.goalY[cell] = positions.value(row.whole());
        row.constant(Order.Kind.values())
                .ifPresent(kind -> cells.standingOrders.set(cell, new StandingOrder(kind, 0, 0, 0, Cells.NO_ID, 0)));
        cells.wakeTick[cell] = row.truth() ? state.tick + 1 : 0;
        if (row.truth()) {
            cells.conditions.getOrAdd(cell).slow = 1;
            cells.conditions.getOrAdd(cell).slowUntil = state.tick;
        }
        if (row.truth()) {
            cells.conditions.getOrAdd(cell).tauntUntil = state.tick;
        }
        cells.signals.set(cell, row.number(Range.FINITE));
        for (int variable = 0; variable < state.blueprint.variables().ofCell().count(); variable++) {
            cells.variables.set(cell, variable, row.number(Range.FINITE));
        }
        cells.traits[cell] = readTraits(cells.colony[cell], species, row);
    }

    private Traits readTraits(int colony, int species, WireRow row) {
        Map<Trait, Double> values = NatureReader.defaultTraits();
        values.replaceAll((trait, fallback) -> row.hasMore() ? row.number(NatureReader.rangeOf(trait)) : fallback);
        return kinds.computeIfAbsent(
                List.of(colony, species, values),
                unused -> state.startingTraits(colony, species).with(values, state.arena));
    }
}
