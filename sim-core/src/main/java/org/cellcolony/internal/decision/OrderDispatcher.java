package org.cellcolony.internal.decision;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cellcolony.internal.sensing.Sight;
import org.cellcolony.internal.space.DiscTree;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.internal.state.Selector;
import org.cellcolony.internal.state.StandingOrder;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.Mix;
import org.cellcolony.order.Order;
import org.jspecify.annotations.Nullable;

/** Hands the orders that are due to the cells that they select. */
public final class OrderDispatcher {
    private final WorldState state;
    private final Cells cells;

    private final Sight sight;
    private final Selector selector;

    public OrderDispatcher(WorldState state, Sight sight) {
        this.sight = sight;
        this.state = state;
        this.cells = state.cells;
        selector = new Selector(state);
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
        long commanded = state.issuers.getOrDefault(order.issuer(), DiscTree.ALL_GROUPS);
        IntList selected = selector.cells(order.selection(), commanded, keyOf(order));
        int enemy = cells.find(order.targetId(), Cells.NONE);
        // A bound issuer is a player, to whom no refusal may tell whether an id in the fog is alive.
        boolean isBound = state.issuers.containsKey(order.issuer());
        if (selected.isEmpty()) {
            state.events.refusal(
                    order,
                    Cells.NONE,
                    isBound ? "its issuer commands no cell that it selects" : "no living cell is selected");
        } else if (isBound && !isTargetKnown(order, selected)) {
            state.events.refusal(order, Cells.NONE, "the team does not see the target");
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
        if (order.kind() == Order.Kind.ATTACK && state.areAllies(cell, enemy)) {
            state.events.refusal(order, cell, "the target is an ally");
        } else if (order.kind() == Order.Kind.ATTACK && !state.web.mayAttack(cell, enemy)) {
            state.events.refusal(order, cell, "the target is not its prey");
        } else if (order.kind() == Order.Kind.FEED
                && !state.web.eats(cell, state.bases.find(order.targetId(), Cells.NONE))) {
            state.events.refusal(order, cell, "it does not eat that kind of food");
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

    private long keyOf(Order order) {
        return Mix.of(
                state.dice.key(Dice.Purpose.ORDER, order.issuer().hashCode()),
                order.sequence().orElseThrow());
    }

    private boolean isTargetKnown(Order order, IntList selected) {
        if (order.kind() != Order.Kind.ATTACK && order.kind() != Order.Kind.FEED) {
            return true;
        }
        long team = selected.stream().mapToLong(state::alliesOf).reduce(0, (a, b) -> a | b);
        int other = cells.find(order.targetId(), Cells.NONE);
        int base = state.bases.find(order.targetId(), Cells.NONE);
        return IntStream.range(0, cells.count)
                .filter(cell -> (cells.groups(cell) & team) != 0)
                .anyMatch(cell -> other != Cells.NONE
                        ? cell == other || sight.seesCell(cell, other)
                        : base != Cells.NONE && sight.seesBase(cell, base));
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
