package org.cellcolony.ai.internal.senses;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;

/**
 * One part of the name of an observer or an action set, such as {@code nearest-v1(k=4, of=enemies)}. With no version it means
 * version 1, in every release.
 */
public record VersionedName(String base, int version, List<Map.Entry<String, String>> settings) {
    private static final Pattern PART =
            Pattern.compile("\\s*([A-Za-z][\\w.]*)(?:-v([1-9]\\d{0,8}))?\\s*(?:\\(([^()]*)\\))?\\s*");
    private static final Pattern PLUS_OUTSIDE_BRACKETS = Pattern.compile("\\+(?![^()]*\\))");
    private static final Pattern SETTING = Pattern.compile("\\s*(\\w+)\\s*=\\s*(\\S|\\S.*\\S)\\s*");

    /** Takes parts that are joined by {@code +}, and what errors call one. */
    public static List<VersionedName> parseAll(String kind, String text) {
        return Stream.of(PLUS_OUTSIDE_BRACKETS.split(text, -1))
                .map(part -> parse(kind, part, text))
                .toList();
    }

    private static VersionedName parse(String kind, String part, String whole) {
        Matcher name = PART.matcher(part);
        if (!name.matches()) {
            throw malformed(kind, whole);
        }
        List<Map.Entry<String, String>> settings = new ArrayList<>();
        if (name.group(3) != null && !name.group(3).isBlank()) {
            for (String text : name.group(3).split(",", -1)) {
                Matcher setting = SETTING.matcher(text);
                if (!setting.matches()) {
                    throw malformed(kind, whole);
                }
                settings.add(Map.entry(setting.group(1), setting.group(2)));
            }
        }
        return new VersionedName(name.group(1), name.group(2) == null ? 1 : Integer.parseInt(name.group(2)), settings);
    }

    private static InvalidInputException malformed(String kind, String text) {
        return new InvalidInputException(Words.quote(text) + " names no " + kind
                + "; write NAME, NAME-v1 or NAME(KEY=VALUE, KEY=VALUE), and join several with +");
    }

    /** Refuses a version above 1, and a setting with another key. */
    public void checkBuiltIn(String kind, String... keys) {
        if (version > 1) {
            throw new InvalidInputException("this release has the " + kind + " " + base + "-v1, but not " + base + "-v"
                    + version + "; upgrade Cell Colony");
        }
        for (Map.Entry<String, String> setting : settings) {
            if (!List.of(keys).contains(setting.getKey())) {
                throw new InvalidInputException(base + " has no setting " + Words.quote(setting.getKey())
                        + "; it takes " + (keys.length == 0 ? "none" : String.join(", ", keys)));
            }
        }
    }

    public List<String> all(String key) {
        return settings.stream()
                .filter(setting -> setting.getKey().equals(key))
                .map(Map.Entry::getValue)
                .toList();
    }

    public String text(String key, String otherwise) {
        if (all(key).size() > 1) {
            throw new InvalidInputException(base + ": " + key + " is given twice");
        }
        return all(key).stream().findFirst().orElse(otherwise);
    }

    public int whole(String key, int otherwise) {
        String text = text(key, Integer.toString(otherwise));
        if (!text.matches("-?\\d{1,9}")) {
            throw new InvalidInputException(base + ": " + key + " must be a whole number, not " + Words.quote(text));
        }
        return Integer.parseInt(text);
    }
}
