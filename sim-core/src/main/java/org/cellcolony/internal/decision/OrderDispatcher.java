package org.cellcolony.internal.decision;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.space.RangeSearch;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.StandingOrder;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.order.Order;
import org.cellcolony.order.Selection;
import org.jspecify.annotations.Nullable;

/** Hands the orders that are due to the cells that they select. */
public final class OrderDispatcher {
    private final WorldState state;
    private final Cells cells;

    private final Sight sight;

    public OrderDispatcher(WorldState state, Sight sight) {
        this.sight = sight;
        this.state = state;
        this.cells = state.cells;
    }

    public void apply() {
        List<Order> due = state.orders.takeOrders(state.tick);
        // By index, since an iterator would be the one allocation of a quiet tick.
        for (int index = 0; index < due.size(); index++) {
            apply(due.get(index));
        }
        if (due.size() > 1) {
            joinMovesToOnePoint();
        }
    }

    /** Cells of one colony that this tick's orders send to one point are one group, and get room for all of them. */
    private void joinMovesToOnePoint() {
        Map<List<Number>, IntList> byPoint = new HashMap<>();
        for (int cell = 0; cell < cells.count; cell++) {
            StandingOrder order = cells.standingOrders.get(cell);
            if (order != null && order.kind() == Order.Kind.MOVE && order.since() == state.tick) {
                byPoint.computeIfAbsent(List.of(cells.colony[cell], order.x(), order.y()), point -> new IntList())
                        .add(cell);
            }
        }
        for (IntList group : byPoint.values()) {
            double room = roomFor(group.sort(cells::compareIds));
            for (int index = 0; index < group.size(); index++) {
                StandingOrder order = requireNonNull(cells.standingOrders.get(group.get(index)));
                cells.standingOrders.set(group.get(index), order.withRoom(room));
            }
        }
    }

    private void apply(Order order) {
        IntList selected = select(order.selection());
        int enemy = cells.find(order.targetId(), Cells.NONE);
        if (selected.isEmpty()) {
            state.events.refusal(order, Cells.NONE, "no living cell is selected");
        } else if (order.kind() == Order.Kind.ATTACK && enemy == Cells.NONE) {
            state.events.refusal(order, Cells.NONE, "the target is not a living cell");
        } else if (order.kind() == Order.Kind.FEED && state.bases.find(order.targetId(), Cells.NONE) == Cells.NONE) {
            state.events.refusal(order, Cells.NONE, "the target is not a food base");
        } else {
            StandingOrder standingOrder = order.kind() == Order.Kind.RELEASE
                    ? null
                    : new StandingOrder(
                            order.kind(), order.x(), order.y(), roomFor(selected), order.targetId(), state.tick);
            for (int index = 0; index < selected.size(); index++) {
                assign(order, standingOrder, selected.get(index), enemy);
            }
        }
    }

    private void assign(Order order, @Nullable StandingOrder standingOrder, int cell, int enemy) {
        if (order.kind() == Order.Kind.ATTACK && cells.colony[enemy] == cells.colony[cell]) {
            state.events.refusal(order, cell, "the target is an ally");
        } else if (order.kind() == Order.Kind.ATTACK && !sight.seesCell(cell, enemy)) {
            state.events.refusal(order, cell, "the target is out of sight");
        } else if (!canReachGoal(order, cell)) {
            state.events.refusal(order, cell, "there is no way there");
        } else if (standingOrder != null || cells.standingOrders.get(cell) != null) {
            cells.standingOrders.set(cell, standingOrder);
            cells.makeIdle(cell);
        }
    }

    private boolean canReachGoal(Order order, int cell) {
        if (order.kind() == Order.Kind.FEED) {
            int base = state.bases.find(order.targetId(), Cells.NONE);
            return sight.canReach(cell, state.bases.x[base], state.bases.y[base]);
        }
        return order.kind() != Order.Kind.MOVE || sight.canReach(cell, order.x(), order.y());
    }

    /** The slots, in the order of their ids. */
    private IntList select(Selection selection) {
        List<Double> corners = selection.corners();
        IntList selected = corners.isEmpty()
                ? new IntList()
                : new RangeSearch(cells.tree())
                        .discsTouching(corners.get(0), corners.get(1), corners.get(2), corners.get(3), 0);
        selection.cellIds().forEach(id -> selected.add(cells.find(id, Cells.NONE)));
        int colony = selection.colony().map(state.blueprint::indexOf).orElse(-1);
        return selected.retain(cell -> cell != Cells.NONE && (colony < 0 || cells.colony[cell] == colony))
                .sort(cells::compareIds);
    }

    /** The radius of a circle that the cells would cover about half of. For one cell, its own. */
    private double roomFor(IntList selected) {
        double area = 0;
        for (int index = 0; index < selected.size(); index++) {
            area += cells.radius(selected.get(index)) * cells.radius(selected.get(index));
        }
        return Math.sqrt(area * (2 - 1.0 / selected.size()));
    }
}
