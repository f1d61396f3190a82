package org.cellcolony.sweep.internal.plan;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.KeyPlaces;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;

/**
 * Refuses a plan in which one key undoes another, since its tables would name values that no run had. Varied keys share
 * nothing. A key under {@code set} may be changed in part by a later one, as {@code *} is by one colony's name.
 */
public final class KeyOverlaps {
    private record Key(String text, boolean isVaried, KeyPlaces places) {}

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
        Key key = new Key(text, isVaried, KeyPlaces.of(path, document, original));
        for (Key other : earlier) {
            if (other.isVaried() && key.places().overlaps(other.places())) {
                problems.add(
                        value.origin(),
                        name(key),
                        "this key and " + name(other)
                                + " set the same value; keep one of the two, or make them name different entries");
            } else if (key.places().covers(other.places())) {
                problems.add(
                        value.origin(),
                        name(key),
                        "this key replaces all that " + name(other) + " sets; keep one of the two");
            }
        }
        earlier.add(key);
        try {
            document = KeyPath.set(document, path, value);
        } catch (InvalidInputException badKey) {
            // Reported with the points that it spoils.
        }
    }

    private static String name(Key key) {
        return (key.isVaried() ? "vary." : "set.") + key.text();
    }
}
