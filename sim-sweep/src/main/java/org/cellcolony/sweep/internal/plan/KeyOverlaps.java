package org.cellcolony.sweep.internal.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.KeyPlaces;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Words;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a plan in which two varied keys share a value, since its tables would name values that no run had. The keys
 * under {@code set} are in no table, and a later key may replace them. It also refuses a varied variable that is not
 * declared.
 */
public final class KeyOverlaps {
    private static final Pattern VARIABLE = Pattern.compile("variables\\.(cell|world)\\.(.*)");

    private record Key(String text, KeyPlaces places) {}

    private final Node original;
    private final List<Key> earlier = new ArrayList<>();
    private final Problems problems = new Problems();

    /** With the earlier keys set as at the first point, since they may bring the entries that later ones name. */
    private Node document;

    private KeyOverlaps(Node original) {
        this.original = original;
        document = original;
    }

    public static void check(Plan plan, Scenario scenario) {
        KeyOverlaps keys = new KeyOverlaps(DocumentParser.parse(scenario.toJson(), "scenario"));
        plan.fixed().forEach((key, value) -> keys.add(key, value, false));
        List<Node> values = plan.design().valuesAt(0);
        for (int axis = 0; axis < values.size(); axis++) {
            keys.add(plan.design().axes().get(axis).key(), values.get(axis), true);
        }
        keys.problems.throwIfAny();
    }

    private void add(String text, Node value, boolean isVaried) {
        // A map's file becomes its rows.
        String path = text.equals("map.file") ? "map.rows" : text;
        if (isVaried) {
            checkVariable(text, value);
            addVaried(new Key(text, KeyPlaces.of(path, document, original)), value);
        }
        try {
            document = KeyPath.set(document, path, value);
        } catch (InvalidInputException badKey) {
            // Reported with the points that it spoils.
        }
    }

    /** A misspelt one would be declared anew at each point, and the sweep would vary nothing. */
    private void checkVariable(String key, Node value) {
        Matcher variable = VARIABLE.matcher(key);
        if (variable.matches()) {
            Node declared = entriesOf(entriesOf(document).get("variables")).get(variable.group(1));
            Set<String> names = entriesOf(declared).keySet();
            if (!names.contains(variable.group(2))) {
                problems.add(
                        value.origin(),
                        "vary." + key,
                        Words.unknown(variable.group(1) + " variable", variable.group(2), names));
            }
        }
    }

    private static Map<String, Node> entriesOf(@Nullable Node node) {
        return node instanceof Node.Mapping mapping ? mapping.entries() : Map.of();
    }

    private void addVaried(Key key, Node value) {
        for (Key other : earlier) {
            if (key.places().overlaps(other.places())) {
                problems.add(
                        value.origin(),
                        "vary." + key.text(),
                        "this key and vary." + other.text()
                                + " set the same value; keep one of the two, or make them name different entries");
            }
        }
        earlier.add(key);
    }
}
