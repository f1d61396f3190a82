package org.cellcolony.internal.decision;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Seen;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.ImpossibleReason;
import org.jspecify.annotations.Nullable;

/** Stands between one cell and its policy, and writes down each question with its answer, and each request. */
final class CellTrace {
    private static final int MOST_LISTED = 5;
    private static final int MOST_LINES = 200;

    private final Consumer<String> listener;
    private String heading = "";
    private final Set<String> seen = new LinkedHashSet<>();
    private final List<String> asked = new ArrayList<>();
    private boolean isComplete = true;

    CellTrace(Consumer<String> listener) {
        this.listener = listener;
    }

    Perception watch(Perception cell) {
        heading = "tick " + cell.tick() + ", " + Words.brief(cell.seconds()) + " s: cell " + cell.id() + " of "
                + Words.visible(cell.colony()) + " at " + point(cell.x(), cell.y()) + ", health "
                + Words.brief(cell.health())
                + ", " + (cell.isResting() ? "resting" : Words.of(cell.activity()));
        return between(Perception.class, cell, (call, answer) -> add(seen, "  saw   " + call + " = " + answer));
    }

    Intention watch(Intention next) {
        return between(Intention.class, next, (call, answer) -> add(asked, "  chose " + call));
    }

    void addImpossible(ImpossibleReason reason) {
        asked.add("  impossible: " + reason.description());
    }

    /** Tells the listener of this tick's decision, if there was one. */
    void report() {
        if (heading.isEmpty()) {
            return;
        }
        List<String> lines = new ArrayList<>(List.of(heading));
        lines.addAll(seen);
        lines.addAll(asked.isEmpty() ? List.of("  chose nothing") : asked);
        if (!isComplete) {
            lines.add("  (some calls are left out)");
        }
        heading = "";
        seen.clear();
        asked.clear();
        isComplete = true;
        listener.accept(String.join("\n", lines));
    }

    private void add(Collection<String> lines, String line) {
        if (lines.size() < MOST_LINES) {
            lines.add(line);
        } else {
            isComplete = false;
        }
    }

    /** A proxy, so that a new method of either interface is traced too. */
    private static <T> T between(Class<T> type, T real, BiConsumer<String, String> log) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    String call = Stream.of(Objects.requireNonNullElse(arguments, new Object[0]))
                            .map(CellTrace::nameOf)
                            .collect(Collectors.joining(", ", method.getName() + "(", ")"));
                    try {
                        Object answer = method.invoke(real, arguments);
                        log.accept(call, describe(answer));
                        return answer;
                    } catch (InvocationTargetException e) {
                        log.accept(call, "an exception");
                        throw requireNonNull(e.getCause());
                    }
                }));
    }

    private static String describe(@Nullable Object value) {
        if (value instanceof List<?> list) {
            String more = list.size() > MOST_LISTED ? ", and " + (list.size() - MOST_LISTED) + " more" : "";
            return list.stream()
                    .limit(MOST_LISTED)
                    .map(CellTrace::nameOf)
                    .collect(Collectors.joining(", ", "[", more + "]"));
        }
        if (!(value instanceof Seen thing)) {
            return nameOf(value);
        }
        String place =
                nameOf(thing) + " at " + point(thing.x(), thing.y()) + ", " + Words.brief(thing.distance()) + " away";
        if (thing instanceof SeenCell cell) {
            return place + ", of " + Words.visible(cell.colony()) + ", health " + Words.brief(cell.health());
        }
        return thing instanceof SeenFood base
                ? place + ", amount " + Words.brief(base.amount()) + ", free seats " + base.freeSeats()
                : place;
    }

    private static String nameOf(@Nullable Object value) {
        if (value instanceof Seen thing) {
            return (thing instanceof SeenCell ? "cell " : thing instanceof SeenFood ? "base " : "objective ")
                    + thing.id();
        }
        if (value instanceof Double || value instanceof Float) {
            return Words.brief(((Number) value).doubleValue());
        }
        return value instanceof String text ? Words.quote(text) : String.valueOf(value);
    }

    private static String point(double x, double y) {
        return "(" + Words.brief(x) + ", " + Words.brief(y) + ")";
    }
}
