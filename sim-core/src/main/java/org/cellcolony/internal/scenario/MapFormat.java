package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cellcolony.internal.tiled.TileIds;
import org.cellcolony.internal.tiled.TiledFile;

/** How a map is written. Its text tells, not its file's name, since a scenario keeps only the text. */
enum MapFormat {
    /** A character for each tile. */
    PLAIN,
    MOVING_AI,
    TILE_IDS,
    /** TMX or JSON, which {@link MapFile} turns into tile ids. */
    TILED_FILE;

    /** A title or a header may stand above the first row of ids. It is then refused as one. */
    private static final int LINES_LOOKED_AT = 8;

    private static final Pattern MARKUP = Pattern.compile("(?s)\\s*+(<[?!a-zA-Z].*|\\{\\s*+(\".*|/[/*].*|}\\s*)?)");

    /** Whatever the legend's keys can read as plain rows is plain. */
    static MapFormat of(Supplier<Stream<String>> lines, Set<String> keys) {
        List<String> start = lines.get()
                .filter(line -> !line.isBlank())
                .limit(LINES_LOOKED_AT)
                .toList();
        if (start.isEmpty() || isPlain(lines, keys)) {
            return PLAIN;
        }
        String first = start.get(0);
        if (MovingAiHeader.startsWith(first)) {
            return MOVING_AI;
        }
        if (MARKUP.matcher(first).matches() || first.stripLeading().startsWith("//") || TiledFile.isScript(first)) {
            return TILED_FILE;
        }
        boolean isOneColumn = lines.get().allMatch(line -> line.equals(TileIds.EMPTY) || keys.contains(line));
        boolean hasFields = !keys.contains(",") && start.stream().anyMatch(TileIds::looksLikeRow);
        return TileIds.isHeading(first) || isOneColumn || hasFields ? TILE_IDS : PLAIN;
    }

    /** Spaces at the end of a row are an editor's, unless the legend gives them a meaning. */
    static String plainRow(String line, Set<String> keys) {
        return keys.contains(" ") ? line : line.stripTrailing();
    }

    static boolean isOneCharacter(String key) {
        return key.codePointCount(0, key.length()) == 1;
    }

    private static boolean isPlain(Supplier<Stream<String>> lines, Set<String> keys) {
        return lines.get()
                        .allMatch(line -> plainRow(line, keys)
                                .codePoints()
                                .allMatch(symbol ->
                                        symbol == '#' || symbol == '.' || keys.contains(Character.toString(symbol))))
                && !isColumnOfIds(lines, keys);
    }

    /** A plain map's legend has no key of several characters, so 12 above 12 is one column if 12 is a key. */
    private static boolean isColumnOfIds(Supplier<Stream<String>> lines, Set<String> keys) {
        return lines.get().anyMatch(line -> !isOneCharacter(line) && keys.contains(line));
    }
}
