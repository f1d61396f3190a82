package org.cellcolony.internal.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.TextRows;
import org.cellcolony.internal.document.UnbarredRows;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Legend.Meaning;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.tiled.TileIds;

/** Reads {@code map}: rows of characters or of tile ids, each looked up in the legend. */
final class TileMapReader {

    private static final Range TILE_SIZE = Range.of(0.1, 1e6);
    private static final int MOST_IDS_LISTED = 40;

    /**
     * @param lines for each row, where to report its problems
     * @param tiles row by row; empty if the map has a mistake
     */
    record Tiles(double tileSize, int columns, List<Value> lines, List<Meaning> tiles) {
        int rows() {
            return lines.size();
        }

        double centreX(int tile) {
            return (tile % columns + 0.5) * tileSize;
        }

        double centreY(int tile) {
            int row = tile / columns;
            return (row + 0.5) * tileSize;
        }
    }

    /** A label, and the first place that has it. */
    private record Use(String label, Value line, int row, int column) {
        void reject(String message) {
            line.reject(place(row, column) + ": " + message);
        }
    }

    private final Section map;
    private final double tileSize;
    private final Legend legend;
    private final List<Meaning> tiles = new ArrayList<>();

    private TileMapReader(Section map, double tileSize, Legend legend) {
        this.map = map;
        this.tileSize = tileSize;
        this.legend = legend;
    }

    static Tiles read(Section map) {
        double tileSize = map.number("tileSize", TILE_SIZE, 50);
        if (map.has("file")) {
            map.reject("file", "give either 'rows', or 'file' with the name of a map's file");
        }
        List<Value> lines = map.require("rows").map(TileMapReader::rowsOf).orElse(List.of());
        MapFormat format = MapFormat.of(
                () -> lines.stream().map(line -> line.node() instanceof Node.Scalar scalar ? scalar.text() : ""),
                Legend.keysIn(map.get("legend").map(Value::node).orElse(null)));
        Optional<Value> layers = map.get("layers");
        if (layers.isPresent()
                && !(layers.get().node() instanceof Node.Sequence names
                        && !names.items().isEmpty())) {
            layers.get().reject("give a list of the layers' names, as in [Ground, Walls]");
            layers = Optional.empty();
        }
        TileMapReader reader = new TileMapReader(map, tileSize, new Legend(map, format));
        Optional<Tiles> tiles = switch (format) {
            case PLAIN, TILED_FILE -> reader.readCharacters(lines);
            case MOVING_AI -> MovingAiHeader.rowsBelow(lines).flatMap(reader::readCharacters);
            case TILE_IDS -> TileIds.read(lines, layers, TerrainGrid.MOST_TILES).flatMap(reader::readIds);
        };
        return tiles.orElse(new Tiles(tileSize, 0, List.of(), List.of()));
    }

    /** The rows are a list, or one block of text that starts on the line after its key. */
    static List<Node> linesOf(Node rows) {
        if (rows instanceof Node.Scalar block) {
            Origin start = block.origin();
            return TextRows.of(
                    block.text(), line -> new Origin(start.source(), start.line() == 0 ? 0 : start.line() + line));
        }
        return rows instanceof Node.Sequence list ? list.items() : List.of();
    }

    private static List<Value> rowsOf(Value rows) {
        List<Node> lines = rows.node() instanceof Node.Mapping ? rows.list(Value::node) : linesOf(rows.node());
        return lines.stream()
                .map(line -> new Value(line, rows.path(), rows.problems()))
                .toList();
    }

    private Optional<Tiles> readCharacters(List<Value> rows) {
        int columns = rows.isEmpty() ? 0 : symbolsOf(rows.get(0)).length;
        if (!checkSize(columns, rows.size())) {
            return Optional.empty();
        }
        readCharacters(rows.get(0), 0, columns);
        // A first row that is a title, or other stray text, is no measure for the rest.
        boolean isFirstSound = tiles.size() == columns;
        for (int row = 1; row < rows.size(); row++) {
            if (isFirstSound || symbolsOf(rows.get(row)).length == columns) {
                readCharacters(rows.get(row), row, columns);
            }
        }
        return result(columns, rows);
    }

    private void readCharacters(Value line, int row, int columns) {
        int[] symbols = symbolsOf(line);
        if (!checkLength(line, row, symbols.length, columns)) {
            return;
        }
        for (int column = 0; column < columns; column++) {
            Optional<Meaning> meaning = legend.of(Character.toString(symbols[column]));
            if (meaning.isEmpty()) {
                line.reject(place(row, column) + ": " + describe(symbols[column]) + " is not in the legend, which has "
                        + String.join(" ", legend.keys()));
                return;
            }
            tiles.add(meaning.get());
        }
    }

    private Optional<Tiles> readIds(List<TileIds.Row> rows) {
        int columns = rows.isEmpty() ? 0 : rows.get(0).labels().size();
        if (!checkSize(columns, rows.size())) {
            return Optional.empty();
        }
        Map<String, Optional<Meaning>> meanings = lookUp(rows);
        // Beside a title or other stray text, the rows' lengths would be blamed wrongly.
        if (meanings.values().stream().allMatch(Optional::isPresent)) {
            for (int row = 0; row < rows.size(); row++) {
                List<String> labels = rows.get(row).labels();
                if (checkLength(rows.get(row).origin(), row, labels.size(), columns)) {
                    labels.forEach(label ->
                            meanings.getOrDefault(label, Optional.empty()).ifPresent(tiles::add));
                }
            }
        }
        return result(columns, rows.stream().map(TileIds.Row::origin).toList());
    }

    /** Reports each label where it first stands. Missing ids are told together, as a map may use hundreds. */
    private Map<String, Optional<Meaning>> lookUp(List<TileIds.Row> rows) {
        Map<String, Optional<Meaning>> meanings = new HashMap<>();
        List<Use> unknownIds = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            List<String> labels = rows.get(row).labels();
            for (int column = 0; column < labels.size(); column++) {
                if (!meanings.containsKey(labels.get(column))) {
                    meanings.put(
                            labels.get(column),
                            lookUp(new Use(labels.get(column), rows.get(row).origin(), row, column), unknownIds));
                }
            }
        }
        if (!unknownIds.isEmpty()) {
            unknownIds.get(0).reject(describe(unknownIds));
        }
        return meanings;
    }

    private Optional<Meaning> lookUp(Use use, List<Use> unknownIds) {
        String label = use.label();
        legend.rivalOf(label)
                .ifPresent(rival -> use.reject("the tiles " + Words.quote(rival) + " and " + Words.quote(label)
                        + " have one id in two tilesets; use these as keys of the legend, in place of the bare id"));
        Optional<Meaning> meaning = legend.ofTile(label);
        if (meaning.isPresent()) {
            return meaning;
        }
        if (Legend.isTileId(label)) {
            unknownIds.add(use);
        } else if (label.isEmpty()) {
            use.reject("the field is empty; write -1 where there is no tile");
        } else {
            use.reject(Words.quote(label) + " is neither a tile id nor a key of the legend"
                    + (use.row() == 0 && use.column() == 0
                            ? "; the rows can have no header or title, and a named tile needs an entry"
                            : ""));
        }
        return Optional.empty();
    }

    private boolean checkSize(int columns, int rows) {
        if (rows == 0) {
            map.reject("rows", "there are none; " + UnbarredRows.HINT);
        } else if (columns == 0 || (long) columns * rows > TerrainGrid.MOST_TILES) {
            map.reject(
                    "rows",
                    columns + " by " + rows + " tiles are not allowed; a map has from 1 to the limit of "
                            + Words.grouped(TerrainGrid.MOST_TILES));
        }
        return rows > 0 && columns > 0 && (long) columns * rows <= TerrainGrid.MOST_TILES;
    }

    private static boolean checkLength(Value line, int row, int length, int columns) {
        if (length != columns) {
            line.reject(place(row, Math.min(length, columns)) + ": the row has " + length + " tiles, but the first has "
                    + columns);
        }
        return length == columns;
    }

    private Optional<Tiles> result(int columns, List<Value> lines) {
        return Optional.of(
                new Tiles(tileSize, columns, lines, tiles.size() == columns * lines.size() ? tiles : List.of()));
    }

    private int[] symbolsOf(Value row) {
        if (row.node() instanceof Node.Scalar scalar && scalar.kind() == Node.Kind.NULL) {
            row.reject("the row is empty; in YAML, a row that starts with # needs quotes, as does a lone ~");
            return new int[0];
        }
        return MapFormat.plainRow(row.text(""), legend.keys()).codePoints().toArray();
    }

    private String describe(int symbol) {
        if (symbol == ' ') {
            boolean isBlock = map.get("rows")
                    .filter(rows -> rows.node() instanceof Node.Scalar)
                    .isPresent();
            return "a space" + (isBlock ? " (which 'rows: >' puts in place of each line break; use 'rows: |')" : "");
        }
        boolean isVisible = Character.isLetterOrDigit(symbol) || (symbol > ' ' && symbol < 127);
        return isVisible
                ? Words.quote(Character.toString(symbol))
                : String.format(Locale.ROOT, "the character U+%04X", symbol);
    }

    private static String describe(List<Use> unknownIds) {
        List<String> others = unknownIds.stream()
                .skip(1)
                .limit(MOST_IDS_LISTED)
                .map(use -> Words.quote(use.label()))
                .toList();
        int unlisted = unknownIds.size() - 1 - others.size();
        return "the tile " + Words.quote(unknownIds.get(0).label()) + " is not in the legend"
                + (others.isEmpty() ? "" : ", nor " + (others.size() == 1 ? "is " : "are ") + String.join(", ", others))
                + (unlisted > 0 ? " and " + Words.grouped(unlisted) + " more" : "")
                + "; give each an entry, or add one for all the rest, as in '" + Legend.OTHER + ": open'";
    }

    /** Counts from 1, as editors do. */
    static String place(int row, int column) {
        return "row " + (row + 1) + ", column " + (column + 1);
    }
}
