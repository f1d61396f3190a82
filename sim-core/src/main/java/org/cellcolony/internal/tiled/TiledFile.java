package org.cellcolony.internal.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;

/** Turns a TMX or JSON map into the rows that {@link TileIds} reads. All tile layers are kept, to be chosen from later. */
public final class TiledFile {
    private static final int MOST_TILES_IN_ALL_LAYERS = 1 << 23;

    /** So that the scenario, with these rows in it, can be saved and read again. */
    private static final int MOST_CHARACTERS = InputFiles.MAX_TEXT_BYTES / 2;

    private static final Range SIDE = Range.whole(0, 1e9);
    private static final Range POSITION = Range.whole(-1e9, 1e9);
    private static final Range PIXELS = Range.of(-1e12, 1e12);

    /** These only draw a square grid in different ways. */
    private static final Set<String> SQUARE_GRIDS = Set.of("", "orthogonal", "isometric", "oblique");

    private static final Pattern NUMBER_LIST = Pattern.compile("\"data\"\\s*+:\\s*+\\[([\\d\\s,]*+)]");

    private static final Pattern SCRIPT = Pattern.compile("\\s*+(return \\{|\\(function\\()");

    private enum LayerType {
        TILELAYER,
        GROUP,
        OBJECTGROUP,
        IMAGELAYER
    }

    /** A rectangle of tiles. Its right and its bottom are just outside. */
    private record Area(long left, long top, long right, long bottom) {
        long width() {
            return right - left;
        }

        long height() {
            return bottom - top;
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Chunks are never compared, and one may hold a million ids.
    private record Chunk(Area area, int[] ids) {}

    /** What a group hands down to its layers. The offsets are in pixels. */
    private record Group(String path, boolean isVisible, double offsetX, double offsetY) {}

    private record Layer(Origin origin, Group look, List<Chunk> chunks) {}

    private final Section map;
    private final int mostTiles;
    private final boolean isInfinite;
    private final Tilesets tilesets;
    private final List<Layer> layers = new ArrayList<>();
    private long tilesRead;
    private long charactersWritten;

    private TiledFile(Section map, int mostTiles) {
        this.map = map;
        this.mostTiles = mostTiles;
        isInfinite = map.truth("infinite", false);
        tilesets = new Tilesets(map);
    }

    /** Takes XML or JSON text, the name by which errors refer to it, and the limit on one layer. */
    public static List<Node> rowsOf(String text, String source, int mostTiles) {
        if (isScript(text)) {
            throw Problems.fatal(
                    new Origin(source, 1), "", "this is a Lua or JavaScript export; save the map as TMX, JSON or CSV");
        }
        Node document = text.stripLeading().startsWith("<")
                ? TmxParser.parse(text, source)
                : DocumentParser.parse(foldNumberLists(text), source);
        return Problems.readOrThrowFirst(document, map -> new TiledFile(map, mostTiles).read());
    }

    /** Whether a text starts as Tiled's exports to Lua and JavaScript do. */
    public static boolean isScript(String text) {
        return SCRIPT.matcher(text).lookingAt();
    }

    /** Makes each layer's list one string, on as many lines as before. A node for each tile would take 100 MB a layer. */
    private static String foldNumberLists(String json) {
        return NUMBER_LIST.matcher(json).replaceAll(list -> {
            long lineBreaks = list.group().chars().filter(c -> c == '\n').count();
            return "\"data\":\"" + list.group(1).replaceAll("\\s+", " ") + "\"" + "\n".repeat((int) lineBreaks);
        });
    }

    /** The text under a key, which Tiled may leave empty or leave out. */
    static String text(Section section, String key) {
        return section.get(key)
                .map(value -> value.node() instanceof Node.Scalar scalar ? scalar.text() : value.text(""))
                .orElse("");
    }

    private List<Node> read() {
        map.ignoreKeys(key -> true);
        if (!map.has("layers")) {
            throw map.fatal("this is JSON with no 'layers', not a Tiled map; give the map's .tmj or .json file");
        }
        String orientation = text(map, "orientation");
        if (!SQUARE_GRIDS.contains(orientation)) {
            throw map.fatal("the map's orientation is " + Words.quote(orientation)
                    + ", and a world has square tiles in straight rows; draw it on an orthogonal map");
        }
        map.sections("layers", layer -> readLayer(layer, new Group("", true, 0, 0)));
        if (layers.isEmpty()) {
            throw map.fatal("the map has no tile layer; object and image layers are not read, so paint it with tiles");
        }
        Area area = isInfinite ? paintedArea() : areaOf(map, 0, 0);
        checkSize(area, area.width() * area.height() * layers.size());
        if (area.width() == 0 || area.height() == 0) {
            throw map.fatal("the map has no tiles");
        }
        List<Node> rows = new ArrayList<>();
        layers.forEach(layer -> write(layer, area, rows));
        return rows;
    }

    private Group readLayer(Section layer, Group parent) {
        layer.ignoreKeys(key -> true);
        Group look = new Group(
                parent.path + text(layer, "name").replaceAll("[\\p{Cntrl}\\v]", " "),
                parent.isVisible && layer.truth("visible", true),
                parent.offsetX + layer.number("offsetx", PIXELS, 0),
                parent.offsetY + layer.number("offsety", PIXELS, 0));
        LayerType type = layer.requireChoice("type", LayerType.TILELAYER);
        if (type == LayerType.GROUP) {
            Group group = new Group(look.path + "/", look.isVisible, look.offsetX, look.offsetY);
            layer.sections("layers", inner -> readLayer(inner, group));
        } else if (type == LayerType.TILELAYER) {
            Origin origin = layer.get("data")
                    .or(() -> layer.get("chunks"))
                    .or(() -> layer.get("type"))
                    .orElseThrow()
                    .node()
                    .origin();
            layers.add(new Layer(origin, look, readChunks(layer, new LayerData(layer, look.path))));
        }
        return look;
    }

    private List<Chunk> readChunks(Section layer, LayerData data) {
        if (layer.has("chunks")) {
            return layer.sections("chunks", chunk -> readChunk(chunk, data));
        }
        // An infinite layer with nothing on it has no chunk.
        return isInfinite && layer.get("data").map(TiledFile::isBlank).orElse(true)
                ? List.of()
                : List.of(readChunk(layer, data));
    }

    private static boolean isBlank(Value data) {
        return data.node() instanceof Node.Scalar scalar && scalar.text().isBlank();
    }

    private Chunk readChunk(Section chunk, LayerData data) {
        chunk.ignoreKeys(key -> true);
        Area area = areaOf(chunk, (long) chunk.number("x", POSITION, 0), (long) chunk.number("y", POSITION, 0));
        tilesRead += area.width() * area.height();
        checkSize(area, tilesRead);
        return new Chunk(area, data.decode(chunk.require("data").orElseThrow(), (int) (area.width() * area.height())));
    }

    private static Area areaOf(Section section, long left, long top) {
        return new Area(
                left,
                top,
                left + (long) section.requireNumber("width", SIDE, 0),
                top + (long) section.requireNumber("height", SIDE, 0));
    }

    private void checkSize(Area area, long tilesInAllLayers) {
        if ((double) area.width() * area.height() > mostTiles) {
            throw map.fatal(
                    area.width() + " by " + area.height() + " tiles are over the limit of " + Words.grouped(mostTiles));
        }
        if (tilesInAllLayers > MOST_TILES_IN_ALL_LAYERS) {
            throw map.fatal("the layers together are over the limit of " + Words.grouped(MOST_TILES_IN_ALL_LAYERS)
                    + " tiles; remove those that the world does not need");
        }
    }

    /** The smallest rectangle around the tiles of an infinite map, which is also what Tiled exports. */
    private Area paintedArea() {
        long left = Long.MAX_VALUE;
        long top = Long.MAX_VALUE;
        long right = Long.MIN_VALUE;
        long bottom = Long.MIN_VALUE;
        for (Chunk chunk :
                layers.stream().flatMap(layer -> layer.chunks.stream()).toList()) {
            for (int index = 0; index < chunk.ids.length; index++) {
                if (chunk.ids[index] != 0) {
                    long x = chunk.area.left + index % chunk.area.width();
                    long y = chunk.area.top + index / chunk.area.width();
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x + 1);
                    bottom = Math.max(bottom, y + 1);
                }
            }
        }
        return left < right ? new Area(left, top, right, bottom) : new Area(0, 0, 0, 0);
    }

    private void write(Layer layer, Area area, List<Node> rows) {
        int width = (int) area.width();
        int[] ids = new int[width * (int) area.height()];
        boolean isPainted = false;
        for (Chunk chunk : layer.chunks) {
            for (int index = 0; index < chunk.ids.length; index++) {
                long column = chunk.area.left + index % chunk.area.width() - area.left;
                long row = chunk.area.top + index / chunk.area.width() - area.top;
                if (chunk.ids[index] != 0 && column >= 0 && column < width && row >= 0 && row < area.height()) {
                    ids[(int) (row * width + column)] = chunk.ids[index];
                    isPainted = true;
                }
            }
        }
        Group look = layer.look;
        addRow(TileIds.heading(look.path, isPainted && !look.isVisible, isPainted && isShifted(look)), layer, rows);
        Map<Integer, String> labels = new HashMap<>();
        StringBuilder row = new StringBuilder();
        for (int tile = 0; tile < ids.length; tile++) {
            row.append(labels.computeIfAbsent(ids[tile], id -> tilesets.label(id, layer.origin)));
            if ((tile + 1) % width == 0 || row.length() > MOST_CHARACTERS) {
                addRow(row.toString(), layer, rows);
                row.setLength(0);
            } else {
                row.append(',');
            }
        }
    }

    /** Whether the layer is drawn nearer to other tiles than to its own. */
    private boolean isShifted(Group look) {
        return 2 * Math.abs(look.offsetX) > map.number("tilewidth", PIXELS, 0)
                || 2 * Math.abs(look.offsetY) > map.number("tileheight", PIXELS, 0);
    }

    private void addRow(String row, Layer layer, List<Node> rows) {
        charactersWritten += row.length();
        if (charactersWritten > MOST_CHARACTERS) {
            throw map.fatal("as rows of ids, the layers are over the limit of " + (MOST_CHARACTERS >> 20)
                    + " MB; remove those that the world does not need");
        }
        rows.add(new Node.Scalar(layer.origin, row, Node.Kind.TEXT));
    }
}
