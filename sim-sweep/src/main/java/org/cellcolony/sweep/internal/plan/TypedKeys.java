package org.cellcolony.sweep.internal.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.KeyPlaces;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;

/** Respells the paths in a scenario's problems as the plan has them: {@code colonies.red}, for {@code colonies.0}. */
public final class TypedKeys {
    private static final Pattern PATH = Pattern.compile("(?<=^|: |; )[a-zA-Z]+\\.[^\\s:]+(?=: )");

    private record Key(String text, KeyPlaces places) {}

    private final Node document;

    /** The last to be set comes first, since its value stands. */
    private final Deque<Key> keys = new ArrayDeque<>();

    public TypedKeys(Plan plan, Scenario scenario) {
        Node changed = DocumentParser.parse(scenario.toJson(), "scenario");
        for (Map.Entry<String, Node> setting : plan.fixed().entrySet()) {
            add(setting.getKey(), changed);
            try {
                changed = KeyPath.set(changed, setting.getKey(), setting.getValue());
            } catch (InvalidInputException badKey) {
                // Its problem has the key as it was typed.
            }
        }
        document = changed;
        plan.design().axes().forEach(axis -> add(axis.key(), document));
    }

    /** Entries that a key adds to a list are better told by their names. */
    private void add(String key, Node before) {
        if (!key.endsWith(".+")) {
            keys.addFirst(new Key(key, KeyPlaces.of(key, before)));
        }
    }

    public String respell(String problems) {
        return PATH.matcher(problems)
                .replaceAll(path ->
                        Matcher.quoteReplacement(spell(List.of(path.group().split("\\.", -1)))));
    }

    private String spell(List<String> steps) {
        for (Key key : keys) {
            OptionalInt depth = key.places().depthIn(steps);
            if (depth.isPresent()) {
                return Stream.concat(
                                Stream.of(Words.visible(key.text())),
                                steps.stream().skip(depth.getAsInt()))
                        .collect(Collectors.joining("."));
            }
        }
        return byNames(steps);
    }

    /** For a value that the plan does not set, but spoils. */
    private String byNames(List<String> steps) {
        List<String> named = new ArrayList<>();
        Node node = document;
        for (String step : steps) {
            String name = "";
            if (node instanceof Node.Sequence list
                    && step.matches("\\d{1,9}")
                    && Integer.parseInt(step) < list.items().size()) {
                node = list.items().get(Integer.parseInt(step));
                name = KeyPath.nameOf(node);
            } else {
                node = node instanceof Node.Mapping mapping ? mapping.entries().get(step) : null;
            }
            named.add(name.isEmpty() ? step : Words.visible(name));
        }
        return String.join(".", named);
    }
}
