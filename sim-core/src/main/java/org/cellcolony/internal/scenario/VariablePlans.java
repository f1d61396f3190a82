package org.cellcolony.internal.scenario;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** The {@code variables} of a scenario: their names in its order, and the values that they start with. */
public final class VariablePlans {
    public static final int UNKNOWN = -1;

    static final int MOST_OF_A_CELL = 64;
    private static final int MOST_OF_THE_WORLD = 256;

    /** Such a name is safe in a dotted key and as a column. */
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{N}_-]{0,59}");

    /**
     * What a cell has anyway, as a quantity or as a column of its table. The list never grows, or stored scenarios would
     * be refused: a variable hides a later trait of its name.
     */
    private static final Set<String> TAKEN = Stream.concat(
                    Stream.of("id parent colony species intention x y health age hunger meals signal".split(" ")),
                    EnumSet.range(Trait.MAX_HEALTH, Trait.SPLIT_SPREAD).stream().map(Trait::key))
            .collect(Collectors.toUnmodifiableSet());

    private final List<String> names;
    private final String[] interned;
    private final double[] starts;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final String kind;

    /** Those of the other kind, for messages. */
    private List<String> others = List.of();

    /** The first so many are under {@code variables}. The others are there for the genes that are parameters. */
    private final int declaredCount;

    private VariablePlans(Map<String, Double> values, int declaredCount, String kind) {
        this.declaredCount = declaredCount;
        this.kind = kind;
        names = List.copyOf(values.keySet());
        starts = values.values().stream().mapToDouble(Double::doubleValue).toArray();
        interned = names.stream().map(String::intern).toArray(String[]::new);
        names.forEach(name -> indexes.put(name, indexes.size()));
    }

    /** Those of each cell, and those of the world. */
    public record Both(VariablePlans ofCell, VariablePlans ofWorld) {
        static Both read(Section variables) {
            VariablePlans ofCell = variables.section(
                    "cell", cell -> VariablePlans.read(cell, "cell variable", MOST_OF_A_CELL, List.of()));
            VariablePlans ofWorld = variables.section(
                    "world", world -> VariablePlans.read(world, "world variable", MOST_OF_THE_WORLD, ofCell.names));
            ofCell.others = ofWorld.names;
            ofWorld.others = ofCell.names;
            return new Both(ofCell, ofWorld);
        }

        boolean has(String name) {
            return ofCell.indexOf(name) != UNKNOWN || ofWorld.indexOf(name) != UNKNOWN;
        }

        /** With a further cell variable, at 0, for each of these names that has none. */
        Both withGenes(Collection<String> genes) {
            Map<String, Double> values = new LinkedHashMap<>();
            ofCell.names.forEach(name -> values.put(name, ofCell.start(values.size())));
            genes.forEach(name -> values.putIfAbsent(name, 0.0));
            VariablePlans all = new VariablePlans(values, ofCell.declaredCount, ofCell.kind);
            all.others = ofCell.others;
            return new Both(all, ofWorld);
        }
    }

    private static VariablePlans read(Section section, String kind, int most, List<String> ofCell) {
        Map<String, Double> values = new LinkedHashMap<>();
        for (String name : section.keys()) {
            // After a decimal comma, the digits are a key. The section reports that.
            if (!name.matches("[\\d.]+")) {
                values.put(name, section.number(name, Range.FINITE, 0));
                flawOfName(name).ifPresent(flaw -> section.reject(name, flaw));
            }
            if (TAKEN.contains(name) || ofCell.contains(name)) {
                section.reject(name, "every cell has " + Words.quote(name) + " already; choose another name");
            }
        }
        if (values.size() > most) {
            section.reject(values.size() + " variables are over the limit of " + most);
        }
        return new VariablePlans(values, values.size(), kind);
    }

    static boolean isTaken(String name) {
        return TAKEN.contains(name);
    }

    /** What is wrong with the name of a variable or a measure, if anything. */
    static Optional<String> flawOfName(String name) {
        return NAME.matcher(name).matches()
                ? Optional.empty()
                : Optional.of(Words.quote(name)
                        + " is not allowed as a name; start with a letter, and use up to 60 letters, digits, _ and -");
    }

    public List<String> names() {
        return names;
    }

    boolean isOnlyForGene(String name) {
        return indexOf(name) >= declaredCount;
    }

    List<String> declaredNames() {
        return names.subList(0, declaredCount);
    }

    /** A new array. */
    public double[] starts() {
        return starts.clone();
    }

    public int count() {
        return starts.length;
    }

    public double start(int index) {
        return starts[index];
    }

    /** The place of a variable, or {@link #UNKNOWN}. */
    @SuppressWarnings("ReferenceEquality")
    public int indexOf(String name) {
        // A rule asks for each cell, mostly with a literal, which is the very object.
        for (int index = 0; index < interned.length; index++) {
            if (interned[index] == name) {
                return index;
            }
        }
        return indexes.getOrDefault(name, UNKNOWN);
    }

    /** As {@link #indexOf}, for a name that a user gave. */
    public int require(String name) {
        int index = indexOf(name);
        if (index == UNKNOWN && others.contains(name)) {
            throw new InvalidInputException(
                    Words.quote(name) + " is not a " + kind + "; cells and the world each have their own");
        }
        if (index == UNKNOWN) {
            throw new InvalidInputException(unknown(kind, requireNonNull(name, "name"), names));
        }
        return index;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VariablePlans that && names.equals(that.names) && Arrays.equals(starts, that.starts);
    }

    @Override
    public int hashCode() {
        return names.hashCode();
    }

    static String unknown(String kind, String name, List<String> known) {
        return Words.unknown(kind, name, known) + (known.isEmpty() ? "; declare it under 'variables'" : "");
    }
}
