package org.cellcolony.internal.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.jspecify.annotations.Nullable;

/** What passes between some cells and the fields. Each list has at most one entry for a field, in the order of the fields. */
public record Exchange(List<Uptake> uptake, List<Secretion> secretion, List<Harm> harm) {
    public static final Exchange NONE = new Exchange(List.of(), List.of(), List.of());

    /** Even the longest tick's worth then fits a square. */
    private static final Range RATE = Range.of(0, 1e7);

    private sealed interface OfField {
        /** Its place in the scenario's list. */
        int field();
    }

    /**
     * Monod's: at a concentration c, a cell takes up rate * c / (half + c) a second.
     *
     * @param worth meals for each unit
     */
    public record Uptake(int field, double rate, double half, double worth) implements OfField {}

    /**
     * In units a second.
     *
     * @param rate until the policy asks for another
     * @param max the most that it can ask for
     */
    public record Secretion(int field, double rate, double max) implements OfField {}

    /** The rate is the health lost each second at a concentration of 1. */
    public record Harm(int field, double rate) implements OfField {}

    static Exchange read(Section owner, Declarations declared) {
        return new Exchange(
                readByField(owner, "uptake", declared, Exchange::readUptake),
                readByField(owner, "secretion", declared, Exchange::readSecretion),
                readByField(
                        owner,
                        "harm",
                        declared,
                        (field, value) -> new Harm(field, value.number(Range.of(0, 1e15), 0))));
    }

    private static <T extends OfField> List<T> readByField(
            Section owner, String key, Declarations declared, BiFunction<Integer, Value, T> reader) {
        return owner.section(key, section -> {
            List<T> entries = new ArrayList<>();
            for (String name : section.names()) {
                int field = declared.fieldNames().indexOf(name);
                entries.add(reader.apply(field, section.get(name).orElseThrow()));
                if (field < 0) {
                    section.reject(name, declared.unknownField(name));
                }
            }
            return merge(List.of(), entries);
        });
    }

    private static Uptake readUptake(int field, Value value) {
        if (value.node() instanceof Node.Scalar) {
            value.reject("an uptake needs a rate and a half, as in {rate: 1, half: 0.01}");
            return new Uptake(field, 0, 0, 0);
        }
        return value.section(entry -> new Uptake(
                field,
                entry.requireNumber("rate", RATE, 0),
                entry.requireNumber("half", FieldPlan.AMOUNT, 0),
                entry.number("worth", Diet.WORTH, 1)));
    }

    private static Secretion readSecretion(int field, Value value) {
        if (!(value.node() instanceof Node.Mapping)) {
            double rate = value.number(RATE, 0);
            return new Secretion(field, rate, rate);
        }
        return value.section(entry -> {
            double rate = entry.number("rate", RATE, 0);
            double max = entry.number("max", RATE, rate);
            if (!entry.has("rate") && !entry.has("max")) {
                entry.reject("give a steady 'rate', or the 'max' that a policy can ask for");
            } else if (max < rate) {
                entry.reject("max", Words.of(max) + " is below the rate of " + Words.of(rate));
            }
            return new Secretion(field, rate, max);
        });
    }

    /** An entry replaces the one below for its field. */
    Exchange under(Exchange upper) {
        return new Exchange(merge(uptake, upper.uptake), merge(secretion, upper.secretion), merge(harm, upper.harm));
    }

    private static <T extends OfField> List<T> merge(List<T> lower, List<T> upper) {
        Map<Integer, T> byField = new TreeMap<>();
        Stream.concat(lower.stream(), upper.stream()).forEach(entry -> byField.put(entry.field(), entry));
        return List.copyOf(byField.values());
    }

    /** The most that a cell takes from a field and puts into it, in units a second. */
    Stream<Double> ratesOf(int field) {
        return Stream.concat(
                Stream.ofNullable(uptakeOf(field)).map(Uptake::rate),
                Stream.ofNullable(secretionOf(field)).map(Secretion::max));
    }

    public @Nullable Uptake uptakeOf(int field) {
        return find(uptake, field);
    }

    public @Nullable Secretion secretionOf(int field) {
        return find(secretion, field);
    }

    public @Nullable Harm harmOf(int field) {
        return find(harm, field);
    }

    // By index, since an iterator would allocate for each cell.
    private static <T extends OfField> @Nullable T find(List<T> entries, int field) {
        for (int index = 0; index < entries.size(); index++) {
            if (entries.get(index).field() == field) {
                return entries.get(index);
            }
        }
        return null;
    }
}
