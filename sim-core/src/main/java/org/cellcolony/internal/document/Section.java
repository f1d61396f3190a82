package org.cellcolony.internal.document;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.cellcolony.error.InvalidInputException;

/** A mapping that is being read. The keys that its reader asks for are the valid ones. */
public final class Section {
    private final Node.Mapping mapping;
    private final String path;
    private final Problems problems;
    private final Set<String> knownKeys = new LinkedHashSet<>();
    private Predicate<String> isIgnored = key -> false;
    private boolean isUndecided;
    private String hint = "";

    Section(Node.Mapping mapping, String path, Problems problems) {
        this.mapping = mapping;
        this.path = path;
        this.problems = problems;
    }

    public Optional<Value> get(String key) {
        knownKeys.add(key);
        return Optional.ofNullable(mapping.entries().get(key))
                .map(node -> new Value(node, KeyPath.join(path, key), problems));
    }

    public Optional<Value> require(String key) {
        if (!has(key) && !isUndecided) {
            reject("'" + key + "' is missing");
        }
        return get(key);
    }

    public boolean has(String key) {
        return get(key).isPresent();
    }

    public Origin origin() {
        return mapping.origin();
    }

    /** What no reader has asked for so far, for an entry that is kept to be read again later. */
    public Node.Mapping unread() {
        Map<String, Node> entries = new LinkedHashMap<>(mapping.entries());
        entries.keySet().removeAll(knownKeys);
        return new Node.Mapping(mapping.origin(), entries);
    }

    /** Text that has to be there. If it is not, that is reported and the text is empty. */
    public String requireText(String key) {
        return require(key).map(value -> value.text("")).orElse("");
    }

    public Optional<String> text(String key) {
        return get(key).map(value -> value.text(""));
    }

    /** The keys that are present, for a mapping whose keys the user chooses. */
    public Set<String> keys() {
        return mapping.entries().keySet();
    }

    /** As {@link #keys}, less the digits after a decimal comma, which are reported as that. */
    public List<String> names() {
        return mapping.entries().entrySet().stream()
                .filter(entry -> !isDecimalPart(entry.getKey(), entry.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    public double number(String key, Range range, double fallback) {
        return get(key).map(value -> value.number(range, fallback)).orElse(fallback);
    }

    public double requireNumber(String key, Range range, double fallback) {
        return require(key).map(value -> value.number(range, fallback)).orElse(fallback);
    }

    public String text(String key, String fallback) {
        return get(key).map(value -> value.text(fallback)).orElse(fallback);
    }

    public boolean truth(String key, boolean fallback) {
        return get(key).map(value -> value.truth(fallback)).orElse(fallback);
    }

    public <E extends Enum<E>> E choice(String key, E fallback) {
        return get(key).map(value -> value.choice(fallback)).orElse(fallback);
    }

    /** Reads the key that says what kind of entry this is. If that fails, no other key can be called missing or unknown. */
    public <E extends Enum<E>> E requireChoice(String key, E fallback) {
        long problemsBefore = problems.count();
        E choice = require(key).map(value -> value.choice(fallback)).orElse(fallback);
        if (problems.count() > problemsBefore) {
            isUndecided = true;
        }
        return choice;
    }

    /** Reads the mapping under a key. A missing one reads as empty, so that the reader gives its defaults. */
    public <T> T section(String key, Function<Section, T> reader) {
        Node empty = new Node.Mapping(mapping.origin(), Map.of());
        return get(key).orElseGet(() -> new Value(empty, KeyPath.join(path, key), problems))
                .section(reader);
    }

    /** Reads each mapping of the list under a key. A missing list is empty. */
    public <T> List<T> sections(String key, Function<Section, T> reader) {
        return get(key).map(list -> list.list(item -> item.section(reader))).orElse(List.of());
    }

    /** Reads the version of the file's format, and stops at once if it is newer than this release. */
    public void checkFormat(int newest) {
        get("format").ifPresent(value -> {
            double format = value.number(Range.whole(1, Integer.MAX_VALUE), newest);
            if (format > newest) {
                throw Problems.fatal(
                        value.node().origin(),
                        value.path(),
                        "format " + Words.of(format) + " is newer than this release, which reads up to " + newest
                                + "; upgrade Cell Colony");
            }
        });
    }

    /** Ends the complaint about a key that is unknown here with where else it may belong. */
    public void hintAtUnknownKeys(String text) {
        hint = " (" + text + ")";
    }

    public void ignoreKeys(Predicate<String> which) {
        isIgnored = which;
    }

    public void reject(String message) {
        problems.add(mapping.origin(), path, message);
    }

    /** A problem of the mapping after which reading cannot go on. */
    public InvalidInputException fatal(String message) {
        return Problems.fatal(mapping.origin(), path, message);
    }

    /** Whether nothing in the document has been found wrong so far. */
    public boolean isSoundSoFar() {
        return problems.count() == 0;
    }

    /** False once the key that says what kind of entry this is has failed. */
    public boolean isDecided() {
        return !isUndecided;
    }

    /** How many problems have been found in the document so far. */
    public long problemCount() {
        return problems.count();
    }

    /** Reports a problem at a key, or at the mapping if the key is absent. */
    public void reject(String key, String message) {
        problems.add(mapping.entries().getOrDefault(key, mapping).origin(), KeyPath.join(path, key), message);
    }

    void rejectUnknownKeys() {
        String previous = "";
        for (Map.Entry<String, Node> entry : mapping.entries().entrySet()) {
            String key = entry.getKey();
            if (isDecimalPart(key, entry.getValue()) && mapping.entries().get(previous) instanceof Node.Scalar whole) {
                reject(previous, Words.quote(whole.text() + "," + key) + " is not a number; " + Value.COMMA_HINT);
            } else if (!knownKeys.contains(key) && !isIgnored.test(key) && !isUndecided) {
                reject(key, "unknown key; " + Words.suggest(key, knownKeys) + hint);
            }
            previous = key;
        }
    }

    /** Between YAML's braces, {@code x: 1,5} is the value 1 and then a key 5 with no value. */
    private static boolean isDecimalPart(String key, Node value) {
        return value instanceof Node.Scalar scalar && scalar.kind() == Node.Kind.NULL && key.matches("[\\d.]+");
    }
}
