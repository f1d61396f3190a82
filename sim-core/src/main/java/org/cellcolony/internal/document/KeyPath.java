package org.cellcolony.internal.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;

/**
 * Sets a value at a dotted path, such as {@code colonies.red.traits.speed}. A list entry goes by its name, by its
 * number from 0, or by {@code *} for all; {@code +} adds an entry, or a list of them. Missing mappings are made; the reader then judges their keys.
 */
public final class KeyPath {
    private static final int MOST_STEPS = DocumentParser.MAX_DEPTH;
    private static final List<String> APPEND = List.of("+");

    private final String path;
    private final Node value;

    private KeyPath(String path, Node value) {
        this.path = path;
        this.value = value;
    }

    public static Node set(Node document, String path, Node value) {
        KeyPath edit = new KeyPath(path, value);
        String dotted = path.strip().replaceAll("\\[([^]]*)]", ".$1");
        List<String> steps = List.of(dotted.split("\\.", -1));
        if (steps.contains("") || steps.size() > MOST_STEPS) {
            throw edit.problem("a key is a dotted path, such as traits.speed");
        }
        return edit.setIn(document, steps);
    }

    /** Puts an entry into a list at the top of a document: in place of the one at an index, or with -1 at its end. */
    public static Node setEntry(Node document, String key, int index, Node entry) {
        List<Node> entries = new ArrayList<>(
                document instanceof Node.Mapping root && root.entries().get(key) instanceof Node.Sequence list
                        ? list.items()
                        : List.of());
        if (index < 0) {
            entries.add(entry);
        } else {
            entries.set(index, entry);
        }
        return set(document, key, Node.of(entries));
    }

    static String join(String path, String key) {
        return path.isEmpty() ? key : path + "." + key;
    }

    private Node setIn(Node node, List<String> steps) {
        if (steps.isEmpty()) {
            return value;
        }
        if (node instanceof Node.Sequence list) {
            return setInList(list, steps);
        }
        if (node instanceof Node.Mapping mapping) {
            // In a map's legend, + is a character like any other.
            boolean isList = after(steps, 1).equals(APPEND) && !steps.get(0).equals("legend");
            Node empty =
                    isList ? new Node.Sequence(value.origin(), List.of()) : new Node.Mapping(value.origin(), Map.of());
            Node child = mapping.entries().getOrDefault(steps.get(0), empty);
            return mapping.with(steps.get(0), setIn(child, after(steps, 1)));
        }
        throw problem(
                "nothing can be set under a plain value, so " + Words.quote(steps.get(0)) + " is one step too many");
    }

    private Node setInList(Node.Sequence list, List<String> steps) {
        List<Node> items = list.items();
        List<String> names = items.stream().map(KeyPath::nameOf).toList();
        // A name may hold dots, and so span several steps.
        for (int length = steps.size(); length > 0; length--) {
            int index = names.indexOf(String.join(".", steps.subList(0, length)));
            if (index >= 0) {
                return setInItems(list, each -> each == index, after(steps, length));
            }
        }
        if (steps.equals(APPEND)) {
            List<Node> added = value instanceof Node.Sequence several ? several.items() : List.of(value);
            return new Node.Sequence(
                    list.origin(), Stream.concat(items.stream(), added.stream()).toList());
        }
        String step = steps.get(0);
        if (step.equals("*")) {
            return setInItems(list, each -> true, after(steps, 1));
        }
        if (step.matches("\\d{1,9}") && Integer.parseInt(step) < items.size()) {
            int index = Integer.parseInt(step);
            return setInItems(list, each -> each == index, after(steps, 1));
        }
        throw problem("there is no entry " + Words.quote(step) + "; " + choices(step, names));
    }

    private Node setInItems(Node.Sequence list, IntPredicate isChosen, List<String> steps) {
        List<Node> items = list.items() instanceof PackedNodes ? new PackedNodes(List.of()) : new ArrayList<>();
        for (Node item : list.items()) {
            items.add(isChosen.test(items.size()) ? setIn(item, steps) : item);
        }
        return new Node.Sequence(list.origin(), items);
    }

    private static String choices(String step, List<String> names) {
        return names.contains("")
                ? "give a number from 0 to " + (names.size() - 1) + ", or * for all"
                : Words.suggest(step, names);
    }

    /** The name of a list's entry, or empty text. A rule that is given none has that of its class. */
    public static String nameOf(Node item) {
        Map<String, Node> keys = item instanceof Node.Mapping mapping ? mapping.entries() : Map.of();
        if (keys.get("name") instanceof Node.Scalar name) {
            return name.text();
        }
        return keys.get("rule") instanceof Node.Scalar source ? classNameIn(source.text()) : "";
    }

    /** {@code Plague}, for {@code rules/Plague.java} and for {@code lib.jar:com.acme.Plague}. */
    public static String classNameIn(String source) {
        return source.strip().replaceFirst("(?i)\\.(java|jar)$", "").replaceFirst("(?s).*[/\\\\:.]", "");
    }

    private static List<String> after(List<String> steps, int count) {
        return steps.subList(count, steps.size());
    }

    private InvalidInputException problem(String message) {
        return Problems.fatal(value.origin(), path, message);
    }
}
