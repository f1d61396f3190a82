package org.cellcolony.internal.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.terrain.Ground;

/** The lines above the rows of a Moving AI benchmark map, and what its characters stand for. */
final class MovingAiHeader {
    /** The format gives swamp no speed. Its water cannot be entered from land, which makes it a wall. */
    static final Map<String, Ground> LEGEND = Map.of(
            "G", Ground.OPEN,
            "S", new Ground(false, 0.5, 0, 2),
            "@", Ground.WALL,
            "O", Ground.WALL,
            "T", Ground.WALL,
            "W", Ground.WALL);

    private static final Pattern SETTING = Pattern.compile("(?i)\\s*+(type|height|width)\\s++(\\S++)\\s*+");
    private static final String FORM =
            "a Moving AI map starts with the lines 'type octile', 'height N', 'width N' and 'map'";

    private MovingAiHeader() {}

    static boolean startsWith(String line) {
        return SETTING.matcher(line).matches();
    }

    /** The rows below the header, or nothing if it has reported that they do not fit it. */
    static Optional<List<Value>> rowsBelow(List<Value> all) {
        List<Value> lines =
                all.stream().filter(line -> !line.text("").isBlank()).toList();
        Map<String, String> settings = new HashMap<>();
        List<Matcher> header = lines.stream()
                .map(line -> SETTING.matcher(line.text("")))
                .takeWhile(Matcher::matches)
                .toList();
        header.forEach(setting -> settings.put(setting.group(1).toLowerCase(Locale.ROOT), setting.group(2)));
        int next = header.size();
        String height = settings.getOrDefault("height", "");
        String width = settings.getOrDefault("width", "");
        if (next == lines.size() || !lines.get(next).text("").strip().equalsIgnoreCase("map")) {
            return refuse(lines.get(Math.min(next, lines.size() - 1)), "the line 'map' is missing; " + FORM);
        }
        if (!height.matches("\\d{1,9}") || !width.matches("\\d{1,9}")) {
            return refuse(lines.get(0), "the height or the width is missing, or is not a whole number; " + FORM);
        }
        if (settings.getOrDefault("type", "").equalsIgnoreCase("hex")) {
            return refuse(lines.get(0), "the map's type is 'hex', and a world has square tiles; give an octile map");
        }
        List<Value> rows = lines.subList(next + 1, lines.size());
        if (rows.size() != Integer.parseInt(height)) {
            return refuse(
                    lines.get(lines.size() - 1),
                    "the header gives a height of " + height + ", but the map has "
                            + Words.count(rows.size(), "row", "rows"));
        }
        int columns = rows.isEmpty()
                ? 0
                : (int) rows.get(0).text("").stripTrailing().codePoints().count();
        if (!rows.isEmpty() && columns != Integer.parseInt(width)) {
            return refuse(
                    rows.get(0),
                    "the header gives a width of " + width + ", but the first row has "
                            + Words.count(columns, "tile", "tiles"));
        }
        return Optional.of(rows);
    }

    private static Optional<List<Value>> refuse(Value line, String message) {
        line.reject(message);
        return Optional.empty();
    }
}
