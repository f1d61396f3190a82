package org.cellcolony.internal.document;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.cellcolony.error.InvalidInputException;

/** The places in a document that a {@link KeyPath} sets, however it is spelled. Each is a path, with entries by number. */
public final class KeyPlaces {
    private static final String MARK = "\0set by the key";

    private final Set<List<String>> places = new HashSet<>();

    private KeyPlaces() {}

    /** Goes by the first of the documents in which the key leads anywhere, or else by its spelling alone. */
    public static KeyPlaces of(String key, Node... documents) {
        KeyPlaces found = new KeyPlaces();
        for (Node document : documents) {
            found.markIfEmpty(key, document);
        }
        found.markIfEmpty(key, Node.of(Map.of()));
        return found;
    }

    private void markIfEmpty(String key, Node document) {
        try {
            if (places.isEmpty()) {
                collect(KeyPath.set(document, key, Node.of(MARK)), new ArrayList<>());
            }
        } catch (InvalidInputException leadsNowhere) {
            // Reported when the key is given its value.
        }
    }

    private void collect(Node node, List<String> path) {
        if (node instanceof Node.Mapping mapping) {
            mapping.entries().forEach((key, value) -> collectUnder(key, value, path));
        } else if (node instanceof Node.Sequence list) {
            int index = 0;
            for (Node item : list.items()) {
                collectUnder(Integer.toString(index++), item, path);
            }
        } else if (((Node.Scalar) node).text().equals(MARK)) {
            places.add(List.copyOf(path));
        }
    }

    private void collectUnder(String step, Node node, List<String> path) {
        path.add(step);
        collect(node, path);
        path.remove(path.size() - 1);
    }

    /** Whether some value is set by both keys. */
    public boolean overlaps(KeyPlaces other) {
        return places.stream().anyMatch(other::holds) || other.places.stream().anyMatch(this::holds);
    }

    private boolean holds(List<String> place) {
        return depthIn(place).isPresent();
    }

    /** How many steps of a path lead to a place that the key sets, if the path has one on its way. */
    public OptionalInt depthIn(List<String> path) {
        return IntStream.rangeClosed(1, path.size())
                .filter(length -> places.contains(path.subList(0, length)))
                .findFirst();
    }
}
