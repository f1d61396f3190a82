package org.cellcolony.internal.document;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One value of a document, on its way to a type. A wrong one is reported and yields the fallback, so reading goes on. */
public record Value(Node node, String path, Problems problems) {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,400}(_\\d{3}){0,9}(\\.\\d{0,400})?|\\.\\d{1,400})([eE][+-]?\\d{1,9})?");
    private static final Pattern HEX_OR_OCTAL = Pattern.compile("0x\\p{XDigit}{1,400}|0o[0-7]{1,400}");
    private static final Pattern COMMA_NUMBER = Pattern.compile("[+-]?[\\d.]+,[\\d.,]+");
    static final String COMMA_HINT = "write numbers with a decimal point and no comma, as in 1.5 or 1500";

    public void reject(String message) {
        problems.add(node.origin(), path, message);
    }

    public String text(String fallback) {
        if (node instanceof Node.Scalar scalar && scalar.kind() == Node.Kind.NULL) {
            reject(mismatch("some text") + "; as text, ~ and null need quotes");
            return fallback;
        }
        String text = scalar("some text");
        return text == null ? fallback : text;
    }

    public double number(Range range, double fallback) {
        String digits = digits(range::refusal);
        if (digits == null) {
            return fallback;
        }
        // Adding zero turns -0 into 0, which would otherwise hash differently.
        double number = Double.parseDouble(digits) + 0.0;
        if (!range.contains(number)) {
            reject(range.refusal(digits));
            return fallback;
        }
        return number;
    }

    /** A whole number that keeps all its 64 bits, which a double would not. */
    public long exactLong(long fallback) {
        UnaryOperator<String> refusal = value ->
                value + " is not allowed; give a whole number from " + Long.MIN_VALUE + " to " + Long.MAX_VALUE;
        String digits = digits(refusal);
        try {
            return digits == null ? fallback : new BigDecimal(digits).longValueExact();
        } catch (ArithmeticException notWhole) {
            reject(refusal.apply(digits));
            return fallback;
        }
    }

    public boolean truth(boolean fallback) {
        String text = scalar("true or false");
        return switch (text == null ? "" : text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> {
                if (text != null) {
                    reject(Words.quote(text) + " is not allowed; give true or false" + OddCharacters.noteOn(text));
                }
                yield fallback;
            }
        };
    }

    /** One of the constants of the fallback's enum, in any case, with or without a dash between its words. */
    public <E extends Enum<E>> E choice(E fallback) {
        String text = scalar("a word");
        if (text == null) {
            return fallback;
        }
        String word = text.replaceAll("[-_ ]", "");
        List<String> known = new ArrayList<>();
        for (E constant : fallback.getDeclaringClass().getEnumConstants()) {
            if (Words.of(constant).equalsIgnoreCase(word)) {
                return constant;
            }
            known.add(Words.of(constant));
        }
        reject(Words.quote(text) + " is not allowed; " + Words.suggest(text, known));
        return fallback;
    }

    /** Reads a mapping, then reports the keys that the reader did not ask for. */
    public <T> T section(Function<Section, T> reader) {
        if (!(node instanceof Node.Mapping mapping)) {
            reject(mismatch("keys with values, as in {key: value}"));
            // What the reader finds missing follows from this problem, so it goes unreported.
            return reader.apply(new Section(new Node.Mapping(node.origin(), Map.of()), path, new Problems()));
        }
        Section section = new Section(mapping, path, problems);
        T result = reader.apply(section);
        section.rejectUnknownKeys();
        return result;
    }

    public <T> List<T> list(Function<Value, T> reader) {
        if (!(node instanceof Node.Sequence sequence)) {
            reject(mismatch("a list, as in [a, b] or on lines that start with '- '"));
            return List.of();
        }
        List<T> results = new ArrayList<>();
        for (Node item : sequence.items()) {
            results.add(reader.apply(new Value(item, KeyPath.join(path, Integer.toString(results.size())), problems)));
        }
        return List.copyOf(results);
    }

    /** A list with one number for each name. */
    public List<Double> numbers(Range range, String... names) {
        if (node instanceof Node.Sequence sequence && sequence.items().size() == names.length) {
            return list(item -> item.number(range, 0));
        }
        reject("expected " + names.length + " numbers, as in " + List.of(names));
        return Collections.nCopies(names.length, 0.0);
    }

    private @Nullable String digits(UnaryOperator<String> refusal) {
        String text = scalar("a number");
        if (text == null) {
            return null;
        }
        text = text.strip();
        if (NUMBER.matcher(text).matches()) {
            return text.replace("_", "");
        }
        if (HEX_OR_OCTAL.matcher(text).matches()) {
            return new BigInteger(text.substring(2), text.charAt(1) == 'x' ? 16 : 8).toString();
        }
        boolean hasComma = COMMA_NUMBER.matcher(text).matches();
        reject(
                hasComma
                        ? Words.quote(text) + " is not a number; " + COMMA_HINT
                        : refusal.apply(Words.quote(text)) + OddCharacters.noteOn(text));
        return null;
    }

    private @Nullable String scalar(String wanted) {
        if (node instanceof Node.Scalar scalar && scalar.kind() != Node.Kind.NULL) {
            return scalar.text();
        }
        reject(mismatch(wanted));
        return null;
    }

    private String mismatch(String wanted) {
        if (node instanceof Node.Scalar scalar) {
            boolean isEmpty = scalar.kind() == Node.Kind.NULL;
            return "expected " + wanted + ", but found "
                    + (isEmpty ? "no value" : Words.quote(scalar.text()) + OddCharacters.noteOn(scalar.text()));
        }
        return "expected " + wanted + ", but found " + (node instanceof Node.Sequence ? "a list" : "keys with values");
    }
}
