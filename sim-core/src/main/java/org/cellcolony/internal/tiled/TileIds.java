package org.cellcolony.internal.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;

/**
 * Reads rows of tile ids, as Tiled exports them to CSV. The rows of a TMX or JSON map have a heading above each layer,
 * from the bottom one up, and the top tile counts. Scenarios store these rows, so their form has to last.
 */
public final class TileIds {
    /** Where no tile is. */
    public static final String EMPTY = "-1";

    /** Stands between the name of a tileset and the id of one of its tiles. */
    public static final char IN_TILESET = '/';

    /** Tiled uses the four highest bits to flip and turn a tile. */
    static final int ID_BITS = 0x0FFF_FFFF;

    /** No tileset is this large, so such an id is a stray negative number and not a flipped tile. */
    private static final int IMPLAUSIBLE_ID = 1 << 24;

    private static final int FIELDS_LOOKED_AT = 100;

    private static final Pattern HEADING = Pattern.compile("(?s)(hidden |shifted )?layer:(.*)");
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N} _/-]*");

    /**
     * One row of a map.
     *
     * @param origin where to report its problems
     * @param labels for each tile its id, its tileset and id, or the name that Tiled exported for it
     */
    public record Row(Value origin, List<String> labels) {}

    private record Layer(Value heading, String doubt, String path, List<Value> rows) {
        boolean isNamed(String name) {
            return ("/" + path + "/").contains("/" + name.strip() + "/");
        }
    }

    /** So that a million tiles share a few strings. */
    private final Map<String, String> labelsByField = new HashMap<>();

    private final List<Row> rows = new ArrayList<>();

    private TileIds() {}

    static String heading(String path, boolean isHidden, boolean isShifted) {
        return (isHidden ? "hidden " : isShifted ? "shifted " : "") + "layer: " + path;
    }

    public static boolean isHeading(String line) {
        return HEADING.matcher(line).matches();
    }

    /** Whether a line has several fields, of which one is a number or all are names. */
    public static boolean looksLikeRow(String line) {
        List<String> fields = fieldsOf(line, FIELDS_LOOKED_AT);
        return fields.size() > 1
                && (fields.stream().anyMatch(field -> WholeNumbers.parse(field).isPresent())
                        || fields.stream().allMatch(NAME.asMatchPredicate()));
    }

    /**
     * Lays the layers over each other. Returns nothing if it has reported a mistake.
     *
     * @param choice the names of the layers that count, if not all do
     */
    public static Optional<List<Row>> read(List<Value> lines, Optional<Value> choice, int mostTiles) {
        long problemsBefore = lines.get(0).problems().count();
        List<Layer> layers = layersOf(lines);
        TileIds reader = new TileIds();
        for (Layer layer : isHeading(lines.get(0).text("")) ? chosen(layers, choice) : layers) {
            reader.paint(layer, mostTiles);
        }
        return lines.get(0).problems().count() == problemsBefore ? Optional.of(reader.rows) : Optional.empty();
    }

    private static List<Layer> layersOf(List<Value> lines) {
        List<Layer> layers = new ArrayList<>();
        for (Value line : lines) {
            String text = line.text("");
            Matcher heading = HEADING.matcher(text);
            if (heading.matches()) {
                String doubt = heading.group(1) == null ? "" : heading.group(1).strip();
                layers.add(new Layer(line, doubt, heading.group(2).strip(), new ArrayList<>()));
                continue;
            }
            if (layers.isEmpty()) {
                layers.add(new Layer(line, "", "", new ArrayList<>()));
            }
            // A spreadsheet may name its separator on the first line.
            if (!text.isBlank() && !text.matches("sep=.")) {
                layers.get(layers.size() - 1).rows.add(line);
            }
        }
        return layers;
    }

    private static List<Layer> chosen(List<Layer> layers, Optional<Value> choice) {
        List<String> paths = layers.stream().map(Layer::path).distinct().toList();
        if (choice.isEmpty()) {
            // A hidden layer may hold the walls, or a draft.
            layers.stream()
                    .filter(layer -> layers.size() > 1 && !layer.doubt.isEmpty())
                    .forEach(layer -> layer.heading.reject("the layer " + Words.quote(layer.path) + " is "
                            + (layer.doubt.equals("hidden") ? "hidden" : "drawn with an offset, which is not read")
                            + "; list the layers that count under map.layers, from "
                            + String.join(", ", paths.stream().map(Words::quote).toList())));
            return layers;
        }
        Value list = choice.get();
        List<String> names = list.list(item -> item.text(""));
        names.stream()
                .filter(name -> layers.stream().noneMatch(layer -> layer.isNamed(name)))
                .forEach(name -> list.reject(Words.unknown("tile layer", name, paths)));
        return layers.stream()
                .filter(layer -> names.stream().anyMatch(layer::isNamed))
                .toList();
    }

    private void paint(Layer layer, int mostTiles) {
        List<Value> lines = withoutEmptyEnds(layer.rows);
        long tiles = 0;
        if (!rows.isEmpty() && lines.size() != rows.size()) {
            layer.heading.reject("the layer has " + lines.size() + " rows, but the first has " + rows.size());
            return;
        }
        for (int row = 0; row < lines.size(); row++) {
            Value line = lines.get(row);
            List<String> labels = labelsOf(fieldsOf(line.text(""), mostTiles + 1));
            tiles += Math.max(1, labels.size());
            if (tiles > mostTiles) {
                line.reject("the map is over the limit of " + Words.grouped(mostTiles) + " tiles");
                return;
            }
            if (row == rows.size()) {
                rows.add(new Row(line, labels));
            } else if (labels.size() != rows.get(row).labels.size()) {
                line.reject("the row has " + labels.size() + " tiles, but "
                        + rows.get(row).labels.size() + " in the first layer");
            } else {
                for (int column = 0; column < labels.size(); column++) {
                    if (!labels.get(column).equals(EMPTY)) {
                        rows.get(row).labels.set(column, labels.get(column));
                    }
                }
            }
        }
    }

    /** A spreadsheet saves the empty rows around a table as separators. */
    private static List<Value> withoutEmptyEnds(List<Value> lines) {
        int end = lines.size();
        while (end > 0 && isEmptyRow(lines.get(end - 1))) {
            end--;
        }
        return lines.subList(0, end).stream().dropWhile(TileIds::isEmptyRow).toList();
    }

    private static boolean isEmptyRow(Value line) {
        return line.text("").matches("[,;\"\\s]*");
    }

    /** Empty fields at the end of a row are dropped. */
    private List<String> labelsOf(List<String> fields) {
        int end = fields.size();
        while (end > 0 && fields.get(end - 1).isEmpty()) {
            end--;
        }
        return fields.subList(0, end).stream()
                .map(field -> labelsByField.computeIfAbsent(field, TileIds::labelOf))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** The first fields of a line, with no quotes or spaces around them. */
    private static List<String> fieldsOf(String line, int most) {
        char separator = line.contains(";") ? ';' : line.contains("\t") && !line.contains(",") ? '\t' : ',';
        List<String> fields = new ArrayList<>();
        boolean isQuoted = false;
        for (int start = 0, end = 0; end <= line.length() && fields.size() < most; end++) {
            if (end == line.length() || (line.charAt(end) == separator && !isQuoted)) {
                fields.add(unquoted(line.substring(start, end)));
                start = end + 1;
            } else if (line.charAt(end) == '"') {
                isQuoted = !isQuoted;
            }
        }
        return fields;
    }

    /** The export writes a flipped tile as a signed number with its flags. */
    private static String labelOf(String field) {
        OptionalLong number = WholeNumbers.parse(field);
        if (number.isEmpty()) {
            return field;
        }
        long value = number.getAsLong();
        boolean mayHaveFlags = value >= Integer.MIN_VALUE && value < 1L << Integer.SIZE;
        return Long.toString(mayHaveFlags && (value & ID_BITS) < IMPLAUSIBLE_ID ? value & ID_BITS : value);
    }

    private static String unquoted(String field) {
        String text = field.strip();
        boolean isQuoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
        return isQuoted ? text.substring(1, text.length() - 1).strip() : text;
    }
}
