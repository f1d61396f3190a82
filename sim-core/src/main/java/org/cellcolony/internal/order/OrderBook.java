package org.cellcolony.internal.order;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.order.Order;
import org.jspecify.annotations.Nullable;

/** The orders and edits that are still to come, and those that are past. The one part of a world that any thread may use. */
public final class OrderBook {
    private static final Comparator<Order> TURN = Comparator.comparingLong(
                    (Order order) -> order.tick().orElseThrow())
            .thenComparing(Order::issuer)
            .thenComparingLong(order -> order.sequence().orElseThrow());

    private final TreeSet<Order> pendingOrders = new TreeSet<>(TURN);
    private final Deque<LoggedEdit> pendingEdits = new ArrayDeque<>();
    private final Map<String, Long> nextSequence = new HashMap<>();
    private AppendOnlyList<Order> pastOrders = new AppendOnlyList<>();
    private AppendOnlyList<LoggedEdit> pastEdits = new AppendOnlyList<>();
    /** The first tick whose orders have not been taken yet. */
    private long openTick = 1;

    public synchronized void copyFrom(OrderBook source) {
        synchronized (source) {
            pendingOrders.addAll(source.pendingOrders);
            pendingEdits.addAll(source.pendingEdits);
            nextSequence.putAll(source.nextSequence);
            pastOrders = source.pastOrders;
            pastEdits = source.pastEdits;
            openTick = source.openTick;
        }
    }

    /** Fills an empty book for a world that has done this many ticks. */
    public synchronized void restore(Script past, Script pending, long tick) {
        past.orders().forEach(this::submit);
        pendingOrders.forEach(order -> pastOrders = pastOrders.and(order));
        pendingOrders.clear();
        past.edits().forEach(this::record);
        openTick = tick + 1;
        pending.orders().forEach(this::submit);
        pendingEdits.addAll(pending.edits());
    }

    /** Queues what a script has for the ticks to come and this book lacks: all of that or, if any is refused, none. */
    public synchronized void scheduleRest(Script script) {
        Set<Order> known = new HashSet<>(pendingOrders);
        List<Order> orders = script.orders().stream()
                .filter(order -> order.tick().orElse(openTick) >= openTick && !known.contains(order))
                .toList();
        OrderBook rehearsal = new OrderBook();
        rehearsal.copyFrom(this);
        orders.forEach(rehearsal::submit);
        pendingOrders.clear();
        pendingOrders.addAll(rehearsal.pendingOrders);
        nextSequence.putAll(rehearsal.nextSequence);

        List<LoggedEdit> edits = new ArrayList<>(after(openTick - 1).edits());
        int made = edits.size() - pendingEdits.size();
        Map<LoggedEdit, Integer> unmatched = new HashMap<>();
        edits.forEach(edit -> unmatched.merge(edit, 1, Integer::sum));
        for (LoggedEdit edit : script.edits()) {
            if (edit.tick() >= openTick && unmatched.merge(edit, -1, Integer::sum) < 0) {
                edits.add(edit);
            }
        }
        pendingEdits.clear();
        edits.stream()
                .skip(made)
                .sorted(Comparator.comparingLong(LoggedEdit::tick))
                .forEach(pendingEdits::add);
    }

    /** Queues an order, and returns it with its tick and sequence number filled in. */
    public synchronized Order submit(Order order) {
        long tick = order.tick().orElse(openTick);
        long sequence = order.sequence().orElse(nextSequence.getOrDefault(order.issuer(), 0L));
        if (tick < openTick) {
            throw new InvalidInputException(
                    "the order (" + order + ") is too late for tick " + tick + "; the next open tick is " + openTick);
        }
        Order stamped = order.tick().isPresent() && order.sequence().isPresent()
                ? order
                : order.atTick(tick).numbered(sequence);
        if (!pendingOrders.add(stamped)) {
            throw new InvalidInputException(
                    Words.quote(order.issuer()) + " already has an order numbered " + sequence + " for tick " + tick);
        }
        nextSequence.merge(order.issuer(), sequence + 1, Math::max);
        return stamped;
    }

    /** Closes a tick to further orders, and returns those that it has, in their turn. */
    public synchronized List<Order> takeOrders(long tick) {
        openTick = tick + 1;
        if (!hasOrderFor(tick)) {
            return List.of();
        }
        List<Order> due = new ArrayList<>();
        while (hasOrderFor(tick)) {
            Order order = requireNonNull(pendingOrders.pollFirst());
            due.add(order);
            pastOrders = pastOrders.and(order);
        }
        return due;
    }

    private boolean hasOrderFor(long tick) {
        return !pendingOrders.isEmpty() && pendingOrders.first().tick().orElseThrow() <= tick;
    }

    /** The next edit of a replay that comes before this tick, if any. */
    public synchronized @Nullable LoggedEdit takeEdit(long tick) {
        return !pendingEdits.isEmpty() && pendingEdits.getFirst().tick() <= tick ? pendingEdits.removeFirst() : null;
    }

    /** By issuer, the number that its next order gets by default. */
    public synchronized SortedMap<String, Long> nextSequences() {
        return new TreeMap<>(nextSequence);
    }

    public synchronized boolean hasPendingEdits() {
        return !pendingEdits.isEmpty();
    }

    public synchronized void record(LoggedEdit edit) {
        pastEdits = pastEdits.and(edit);
    }

    public synchronized Script past() {
        return Script.of(pastOrders.toList(), pastEdits.toList());
    }

    public synchronized Script pending() {
        return Script.of(List.copyOf(pendingOrders), List.copyOf(pendingEdits));
    }

    /** What there is for the ticks after this one, past and pending together, with no order lost between the two. */
    public synchronized Script after(long tick) {
        Predicate<Order> isLaterOrder = order -> order.tick().orElseThrow() > tick;
        Predicate<LoggedEdit> isLaterEdit = edit -> edit.tick() > tick;
        return Script.of(
                Stream.concat(
                                pastOrders.tail(isLaterOrder).stream(),
                                pendingOrders.stream().filter(isLaterOrder))
                        .toList(),
                Stream.concat(
                                pastEdits.tail(isLaterEdit).stream(),
                                pendingEdits.stream().filter(isLaterEdit))
                        .toList());
    }
}
