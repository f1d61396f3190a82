package org.cellcolony.internal.document;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.cellcolony.error.InvalidInputException;

/** Collects what is wrong with a document, so that the user hears it all in one go. */
public final class Problems {
    private static final int MOST_LISTED = 100;

    private record Problem(int line, String text) {}

    private final List<Problem> listed = new ArrayList<>();
    private final boolean stopsAtFirst;
    private long count;

    public Problems() {
        this(false);
    }

    private Problems(boolean stopsAtFirst) {
        this.stopsAtFirst = stopsAtFirst;
    }

    public void add(Origin origin, String path, String message) {
        if (stopsAtFirst) {
            throw fatal(origin, path, message);
        }
        if (count++ < MOST_LISTED) {
            listed.add(new Problem(origin.line(), describe(origin, path, message)));
        }
    }

    public long count() {
        return count;
    }

    public void throwIfAny() {
        if (count == 0) {
            return;
        }
        listed.sort(Comparator.comparingInt(Problem::line));
        List<String> lines = new ArrayList<>(listed.stream().map(Problem::text).toList());
        if (count > MOST_LISTED) {
            lines.add("and " + Words.grouped((double) (count - MOST_LISTED)) + " more problems");
        }
        throw new InvalidInputException(lines);
    }

    /** Reads a mapping, and throws if anything is wrong with it. */
    public static <T> T readOrThrow(Node node, String path, Function<Section, T> reader) {
        Problems problems = new Problems();
        T result = new Value(node, path, problems).section(reader);
        problems.throwIfAny();
        return result;
    }

    /** Reads a mapping up to its first problem. For a file that a program wrote, where the later ones follow from it. */
    public static <T> T readOrThrowFirst(Node node, Function<Section, T> reader) {
        return new Value(node, "", new Problems(true)).section(reader);
    }

    /** A problem after which reading cannot go on. */
    public static InvalidInputException fatal(Origin origin, String path, String message) {
        return new InvalidInputException(describe(origin, path, message));
    }

    /** Checks a name that a program gave, and returns it. */
    public static String checkKnown(String kind, String name, Collection<String> known) {
        if (!known.contains(requireNonNull(name, kind))) {
            throw new InvalidInputException(Words.unknown(kind, name, known));
        }
        return name;
    }

    private static String describe(Origin origin, String path, String message) {
        return Words.visible(origin.prefix() + (path.isEmpty() ? "" : path + ": ") + message);
    }
}
