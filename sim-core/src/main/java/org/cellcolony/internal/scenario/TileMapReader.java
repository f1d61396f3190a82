package org.cellcolony.internal.scenario;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.TextRows;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.terrain.Ground;

/** Reads {@code map}: rows of characters, and a legend that says what each stands for. */
final class TileMapReader {
    private static final int MOST_TILES = 1 << 20;
    private static final Range TILE_SIZE = Range.of(0.1, 1e6);

    /** By default a path takes one more unit of open ground to avoid a unit that does this much damage a second. */
    private static final double DAMAGE_PER_COST = 5;

    /** What a tile places at its centre. Each part is read where it is first needed, as it may name a colony. */
    record Markers(Optional<Blueprint.FoodPlan> food, Optional<Value> cells, OptionalDouble objectiveRadius) {
        static final Markers NONE = new Markers(Optional.empty(), Optional.empty(), OptionalDouble.empty());
    }

    record Meaning(Ground ground, Markers markers) {}

    /** @param tiles row by row; empty if the map has a mistake */
    record Tiles(double tileSize, int columns, int rows, List<Meaning> tiles) {
        double centreX(int tile) {
            return (tile % columns + 0.5) * tileSize;
        }

        double centreY(int tile) {
            int row = tile / columns;
            return (row + 0.5) * tileSize;
        }
    }

    private enum Word {
        OPEN,
        WALL
    }

    private final Section map;
    private final double tileSize;
    private final Map<String, Meaning> legend = new LinkedHashMap<>();

    private TileMapReader(Section map) {
        this.map = map;
        tileSize = map.number("tileSize", TILE_SIZE, 50);
        legend.put("#", new Meaning(Ground.WALL, Markers.NONE));
        legend.put(".", new Meaning(Ground.OPEN, Markers.NONE));
    }

    static Tiles read(Section map) {
        TileMapReader reader = new TileMapReader(map);
        map.section("legend", reader::readLegend);
        return reader.readRows();
    }

    private Map<String, Meaning> readLegend(Section section) {
        for (String symbol : section.keys()) {
            Value value = section.get(symbol).orElseThrow();
            if (symbol.codePointCount(0, symbol.length()) != 1) {
                value.reject("a key of the legend is one character");
            } else if (value.node() instanceof Node.Scalar word && word.text().matches("food|objective|cells")) {
                value.reject("a marker takes braces, as in {" + word.text() + ": {}}");
                legend.put(symbol, new Meaning(Ground.OPEN, Markers.NONE));
            } else if (value.node() instanceof Node.Scalar) {
                legend.put(
                        symbol,
                        new Meaning(value.choice(Word.OPEN) == Word.WALL ? Ground.WALL : Ground.OPEN, Markers.NONE));
            } else {
                legend.put(symbol, value.section(this::readMeaning));
            }
        }
        return legend;
    }

    private Meaning readMeaning(Section entry) {
        if (entry.truth("wall", false)) {
            return new Meaning(Ground.WALL, Markers.NONE);
        }
        double speed = entry.number("speed", Range.of(0.01, 1), 1);
        double damage = entry.number("damage", Range.of(0, 1e9), 0);
        double cost = entry.number("cost", Range.of(1, 1000), Math.min(1000, (1 + damage / DAMAGE_PER_COST) / speed));
        Markers markers = new Markers(
                entry.get("food")
                        .map(food -> food.section(base -> ScenarioReader.readBase(base, Placement.at(0, 0), false))),
                entry.get("cells"),
                entry.get("objective")
                        .map(objective -> OptionalDouble.of(objective.section(ScenarioReader::readObjectiveRadius)))
                        .orElse(OptionalDouble.empty()));
        return new Meaning(new Ground(false, speed, damage, cost), markers);
    }

    private Tiles readRows() {
        if (map.has("file")) {
            map.reject("file", "give either 'rows', or 'file' with the name of a text file");
        }
        List<Value> rows = map.require("rows").map(TileMapReader::rowsOf).orElse(List.of());
        int columns = rows.isEmpty() ? 0 : symbolsOf(rows.get(0)).length;
        if (rows.isEmpty()) {
            map.reject(
                    "rows",
                    "there are none; in YAML, write 'rows: |' above the lines, or those that start with # are comments");
            return new Tiles(tileSize, 0, 0, List.of());
        }
        if (columns == 0 || (long) columns * rows.size() > MOST_TILES) {
            map.reject(
                    "rows",
                    columns + " by " + rows.size() + " tiles are not allowed; a map has from 1 to the limit of "
                            + Words.grouped(MOST_TILES));
            return new Tiles(tileSize, 0, 0, List.of());
        }
        List<Meaning> tiles = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            readRow(rows.get(row), row, columns, tiles);
        }
        return new Tiles(tileSize, columns, rows.size(), tiles.size() == columns * rows.size() ? tiles : List.of());
    }

    /** The rows are a list, or one block of text that starts on the line after its key. */
    private static List<Value> rowsOf(Value rows) {
        List<Node> lines = rows.node() instanceof Node.Scalar block
                ? TextRows.of(
                        block.text(),
                        line -> new Origin(
                                block.origin().source(),
                                block.origin().line() == 0 ? 0 : block.origin().line() + line))
                : rows.list(Value::node);
        return lines.stream()
                .map(line -> new Value(line, rows.path(), rows.problems()))
                .toList();
    }

    private void readRow(Value row, int index, int columns, List<Meaning> tiles) {
        int[] symbols = symbolsOf(row);
        if (symbols.length != columns) {
            row.reject(place(index, Math.min(symbols.length, columns)) + "the row has " + symbols.length
                    + " tiles, but the first has " + columns);
            return;
        }
        for (int column = 0; column < columns; column++) {
            Meaning meaning = legend.get(Character.toString(symbols[column]));
            if (meaning == null) {
                row.reject(place(index, column) + describe(symbols[column]) + " is not in the legend, which has "
                        + String.join(" ", legend.keySet()));
                return;
            }
            tiles.add(meaning);
        }
    }

    /** Spaces at the end of a row are an editor's, unless the legend gives them a meaning. */
    private int[] symbolsOf(Value row) {
        if (row.node() instanceof Node.Scalar scalar && scalar.kind() == Node.Kind.NULL) {
            row.reject("the row is empty; in YAML, a row that starts with # needs quotes");
            return new int[0];
        }
        String text = row.text("");
        return (legend.containsKey(" ") ? text : text.stripTrailing())
                .codePoints()
                .toArray();
    }

    private static String describe(int symbol) {
        if (symbol == ' ') {
            return "a space (which 'rows: >' puts in place of each line break; use 'rows: |')";
        }
        boolean isVisible = Character.isLetterOrDigit(symbol) || (symbol > ' ' && symbol < 127);
        return isVisible
                ? Words.quote(Character.toString(symbol))
                : String.format(Locale.ROOT, "the character U+%04X", symbol);
    }

    private static String place(int row, int column) {
        return "row " + (row + 1) + ", column " + (column + 1) + ": ";
    }
}
