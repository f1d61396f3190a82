package org.cellcolony;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.terrain.Ground;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Maps from other programs. The files in maps/ are one map with flipped and empty tiles, as Tiled 1.8.2 wrote them. */
class MapFormatsTest {
    private static final String ROOM = "type octile\nheight 3\nwidth 5\nmap\n@@O@@\n.GTSW\n@...@\n";
    private static final String LEGEND = "legend: {0: open, 1: wall, 2: {speed: 0.5}}";
    private static final String YARD_LEGEND =
            "legend: {0: open, 1: wall, 2: {speed: 0.5}, 3: {food: {amount: 7}}, 12: {cells: {colony: red, count: 2}}}";
    private static final String ONE_TILESET = "<tileset firstgid='1' source='absent.tsx'/>";

    @TempDir
    Path folder;

    private Scenario load(String text, String keys) throws IOException {
        return load("level", text, keys);
    }

    private Scenario load(String name, String text, String keys) throws IOException {
        Path map = Files.writeString(folder.resolve(name), text);
        Scenario scenario = Scenario.load(Files.writeString(
                folder.resolve("a.yaml"), "map: {file: " + name + ", " + keys + "}\ncolonies: [{name: red}]\n"));
        Files.delete(map);
        return scenario;
    }

    /** Walls are #, slow ground is ~ and the rest is a dot, with a space between rows. */
    private static String picture(Scenario scenario) {
        TerrainGrid terrain = scenario.blueprint.terrain();
        StringBuilder text = new StringBuilder();
        for (int tile = 0; tile < terrain.columns * terrain.rows; tile++) {
            Ground ground = terrain.ground(tile);
            text.append(tile > 0 && tile % terrain.columns == 0 ? " " : "");
            text.append(ground.isWall() ? '#' : ground.speed() < 1 ? '~' : '.');
        }
        return text.toString();
    }

    private static String yard(String ending) throws IOException {
        try (InputStream in = requireNonNull(MapFormatsTest.class.getResourceAsStream("/maps/yard." + ending))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static String tmx(String content) {
        return "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>\n" + content
                + "</map>";
    }

    private static String layer(String attributes, String ids) {
        return "<layer width='2' height='2' " + attributes + "><data encoding='csv'>" + ids + "</data></layer>\n";
    }

    private static String base64(String compression, int... ids) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(Integer.BYTES * ids.length).order(ByteOrder.LITTLE_ENDIAN);
        plain.asIntBuffer().put(ids);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "gzip" -> new GZIPOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(plain.array());
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    @Test
    void aMovingAiMapHasItsOwnLegendWhichEntriesReplace() throws IOException {
        Scenario room = load("room.map", ROOM.replace("\n", " \r\n"), "");
        assertThat(picture(room)).isEqualTo("##### ..#~# #...#");
        assertThat(playedBy(IDLE, room).build().terrain().speedAt(175, 75)).isEqualTo(0.5);
        assertThat(Scenario.parse(room.toYaml()).blueprint).isEqualTo(room.blueprint);
        assertThat(picture(room.with("map.legend.W.speed", 0.2).with("map.legend.T", "open")))
                .isEqualTo("##### ...~~ #...#");

        Path plain = Files.writeString(folder.resolve("plain.txt"), ".T");
        assertThatThrownBy(() -> room.with("map.file", plain.toString()))
                .hasMessageContaining("'T' is not in the legend");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            height 3 | height 4 | room.map:7: map.rows: the header gives a height of 4, but the map has 3 rows
            width 5  | width 6  | room.map:5: map.rows: the header gives a width of 6, but the first row has 5 tiles
            width 5  | width x  | the height or the width is missing, or is not a whole number
            map      | mop      | room.map:4: map.rows: the line 'map' is missing
            octile   | hex      | the map's type is 'hex'
            SW       | S?       | room.map:6: map.rows: row 2, column 5: '?' is not in the legend
            """)
    void aMistakeInAMovingAiMapIsNamed(String good, String bad, String message) {
        assertThatThrownBy(() -> load("room.map", ROOM.replace(good, bad), ""))
                .isInstanceOfSatisfying(
                        InvalidInputException.class,
                        error -> assertThat(error.problems())
                                .singleElement()
                                .asString()
                                .contains(message));
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "tmx", "tmj"})
    void eachWayThatTiledSavesAMapGivesTheSameWorldAndNeedsNoFileLater(String ending) throws IOException {
        Path file = Files.writeString(folder.resolve("built." + ending), yard(ending));
        Scenario built = Scenario.builder(TileMap.of(50, file)
                        .legend(0, Tile.ground())
                        .legend(1, Tile.wall())
                        .legend(2, Tile.ground().speed(0.5))
                        .legend(3, Tile.ground().food(Food.base().amount(7)))
                        .legend(12, Tile.ground().cells("red", Cell.group(2))))
                .colony(Colony.named("red"))
                .build();
        Files.delete(file);
        Scenario loaded = load("yard." + ending, yard(ending), YARD_LEGEND);
        assertThat(picture(loaded)).isEqualTo("##### #..~. ..###");
        assertThat(List.of(
                        built,
                        load(yard("csv"), YARD_LEGEND),
                        Scenario.parse(loaded.toYaml()),
                        Scenario.parse(loaded.toJson()),
                        // As a sweep hands a file over.
                        loaded.with("map.rows", yard(ending).lines().toList())))
                .allMatch(each -> each.blueprint.equals(loaded.blueprint));
        assertThat(picture(loaded.with("map.legend.2", "wall"))).isEqualTo("##### #..#. ..###");

        World world = playedBy(IDLE, loaded).build();
        assertThat(List.of(world.food().get(0).x(), world.food().get(0).y(), world.foodLeft()))
                .containsExactly(225.0, 75.0, 7.0);
        assertThat(world.cells()).hasSize(2).allMatch(cell -> Math.hypot(cell.x() - 75, cell.y() - 75) < 14);
        world.snapshot().save(folder.resolve("a.snapshot"));
        Frame saved = Snapshot.load(folder.resolve("a.snapshot")).frame();
        assertThat(saved.hash()).isEqualTo(world.hash());
        assertThat(saved.terrain().speedAt(175, 75)).isEqualTo(0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip"})
    void base64IsRead(String compression) throws IOException {
        String data = base64(compression, 2, 0, 0x8000_0003, 0x1000_0002);
        String xml = tmx(ONE_TILESET + "<layer width='2' height='2'><data encoding='base64' compression='" + compression
                + "'>\n   " + data + "\n  </data></layer>");
        String json = """
                {"width": 2, "height": 2, "tilesets": [{"firstgid": 1}], "layers": [{"type": "tilelayer", "name": "",
                 "width": 2, "height": 2, "encoding": "base64", "compression": "%s", "data": "%s"}]}
                """.formatted(compression, data.replace("/", "\\/"));
        assertThat(List.of(picture(load(xml, LEGEND)), picture(load(json, LEGEND))))
                .containsOnly("#. ~#");
    }

    @Test
    void anOldFileWithADoctypeAndAnElementForEachTileIsReadAndOpensNoOtherFile() throws IOException {
        String dtd = Files.writeString(folder.resolve("map.dtd"), "<!this would not parse")
                .toUri()
                .toString();
        String map = tmx(
                ONE_TILESET
                        + "<layer width='2' height='2'><data><tile gid='2'/> <tile/> <tile gid='3'/><tile gid='1'/></data></layer>");
        assertThat(picture(load("<?xml version='1.0'?>\n<!DOCTYPE map SYSTEM '" + dtd + "'>\n" + map, LEGEND)))
                .isEqualTo("#. ~.");

        String ids = Files.writeString(folder.resolve("ids"), "1,1,1,1").toUri().toString();
        String withEntity =
                "<!DOCTYPE map [<!ENTITY ids SYSTEM '" + ids + "'>]>" + tmx(ONE_TILESET + layer("", "&ids;"));
        assertThatThrownBy(() -> load(withEntity, LEGEND)).hasMessageContainingAll("the XML is damaged", "ids");
    }

    @Test
    void theTopTileCountsOfTheLayersThatAreChosen() throws IOException {
        String map = tmx(ONE_TILESET + layer("name='Floor'", "3,3,3,3") + "<objectgroup><object x='1'/></objectgroup>"
                + "<group name='Built'>" + layer("name='Walls'", "2,2,0,0") + layer("name='Doors'", "0,1,0,0")
                + "</group>");
        Scenario all = load(map, LEGEND);
        assertThat(picture(all)).isEqualTo("#. ~~");
        assertThat(picture(all.with("map.layers", "[Walls, Floor]"))).isEqualTo("## ~~");
        assertThat(picture(Scenario.parse(all.toYaml()).with("map.layers", "[Built]")))
                .isEqualTo("#. ..");
        assertThatThrownBy(() -> all.with("map.layers", "[Flor]")).hasMessageContaining("did you mean 'Floor'");
        assertThatThrownBy(() -> all.with("map.layers", "Floor")).hasMessageContaining("give a list");

        TileMap built = TileMap.of(50, Files.writeString(folder.resolve("built.tmx"), map))
                .layers("Built/Walls")
                .legend("other", Tile.wall());
        assertThat(picture(Scenario.builder(built).colony(Colony.named("red")).build()))
                .isEqualTo("## ..");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            visible='0'  | the layer 'Top/Walls' is hidden; list the layers that count under map.layers, from 'Floor', 'Top/Walls'
            offsetx='16' | the layer 'Top/Walls' is drawn with an offset
            """)
    void aLayerThatIsNotShownWhereItLiesHasToBeChosen(String attribute, String message) throws IOException {
        String map = tmx(ONE_TILESET + layer("name='Floor' offsety='3'", "3,3,3,3") + "<group name='Top' " + attribute
                + ">" + layer("name='Walls'", "2,0,0,0") + layer("name='Walls'", "0,0,0,0") + "</group>");
        assertThatThrownBy(() -> load(map, LEGEND)).hasMessageContaining("level:3: map.rows: " + message);
        assertThat(picture(load(map, LEGEND + ", layers: [Floor, Walls]"))).isEqualTo("#~ ~~");
    }

    @Test
    void idsCountFromZeroInEachTileset() throws IOException {
        String map = tmx("<tileset firstgid='1' name='land'/><tileset firstgid='65' source='../art/my items.tsx'/>"
                + layer("", "1,2,65,67"));
        assertThat(picture(load(map, "legend: {0: open, 1: wall, 2: {speed: 0.5}, my_items/0: wall}")))
                .isEqualTo(".# #~");
        assertThatThrownBy(() -> load(map, LEGEND))
                .hasMessageContaining(
                        "row 2, column 1: the tiles 'land/0' and 'my_items/0' have one id in two tilesets");
    }

    @Test
    void anInfiniteMapIsCutToItsTiles() throws IOException {
        String xml = "<map infinite='1' width='30' height='20'>" + ONE_TILESET + """
                <layer name='Bare' width='30' height='20'><data encoding='csv'/></layer>
                <layer width='30' height='20'><data encoding='csv'>
                  <chunk x='-2' y='-2' width='2' height='2'>0,0,0,2</chunk>
                  <chunk x='0' y='0' width='2' height='2'>0,3,0,0</chunk>
                </data></layer></map>""";
        String json = """
                {"infinite": true, "tilesets": [{"firstgid": 1}], "layers": [{"type": "tilelayer", "chunks": [
                  {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 0,
                    0, 2]},
                  {"x": 0, "y": 0, "width": 2, "height": 2, "data": [0, 3, /* two more */ 0, 0]}]}]}""";
        assertThat(List.of(picture(load(xml, LEGEND)), picture(load(json, LEGEND))))
                .containsOnly("#.. ..~");
        assertThatThrownBy(() -> load(xml.replace("x='0'", "x='999999999'"), LEGEND))
                .hasMessageContaining("1000000002 by 2 tiles are over the limit of 1,048,576");
        assertThatThrownBy(() -> load(json.replace("0, 3,", "3,"), LEGEND)).hasMessageContaining("level:4: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            orthogonal     | hexagonal                               | orientation is 'hexagonal'
            orthogonal     | staggered                               | orientation is 'staggered'
            encoding='csv' | encoding='base64' compression='zstd'    | level:2: layer 'A': the compression 'zstd' is not read; in Tiled, set
            'csv'>1,2,3,1  | 'base64' compression='zlib'>AAAA        | layer 'A': its data is damaged
            'csv'>1,2,3,1  | 'base64'>AQAAAA==                       | make 4 tiles, but its data has 1
            1,2,3,1        | 1,2,3                                   | make 4 tiles, but its data has 3
            1,2,3,1        | 1,2,x,1                                 | its entry 3, 'x', is not a tile id
            1,2,3,1        | 1,9,8,9                                 | level:2: map.rows: row 1, column 2: the tile '8' is not in the legend, nor is '7'
            firstgid='1'   | firstgid='2'                            | the tile 1 is in no tileset
            </map>         | ``                                      | the XML is damaged or cut off
            layer          | objectgroup                             | the map has no tile layer
            map            | tileset                                 | not a Tiled map
            width='2'      | width='900000'                          | 900000 by 2 tiles are over the limit of 1,048,576
            """)
    void aTiledMapThatCannotBeReadIsRefusedByItsCause(String good, String bad, String message) {
        String map = tmx(ONE_TILESET + layer("name='A'", "1,2,3,1")).replace(good, bad);
        assertThatThrownBy(() -> load(map, LEGEND))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void jsonThatAScriptWroteIsReadAndNoLayerIsPassedOverForATypo() throws IOException {
        String json = """
                {"width": 2.0, "height": 1, "tilesets": [{"firstgid": 1}], "layers": [
                 {"type": "tilelayer", "width": 2, "height": 1, "data": [3.0, 3.0]},
                 {"type": "TileLayer", "width": 2, "height": 1, "data": [0, 2]},
                 {"type": "imagelayer", "image": "absent.png"}]}""";
        assertThat(picture(load(json, LEGEND))).isEqualTo("~#");
        assertThatThrownBy(() -> load(json.replace("TileLayer", "tilelayr"), LEGEND))
                .hasMessageContaining("level:3: layers.1.type: 'tilelayr' is not allowed; did you mean 'tilelayer'?");
    }

    /** Saved scenarios, snapshots, order logs and sweeps hold a Tiled map in this form, so it has to be read for good. */
    @Test
    void theStoredRowsOfALayeredMapKeepTheirForm() throws IOException {
        List<String> stored = List.of(
                "layer: Floor",
                "land/2,land/2",
                "land/2,-1",
                "hidden layer: Top/Walls",
                "items/1,-1",
                "-1,-1",
                "shifted layer: Roof",
                "-1,land/1",
                "-1,-1");
        String map = tmx("<tileset firstgid='1' name='land'/><tileset firstgid='9' name='items'/>"
                + layer("name='Floor'", "3,3,3,0")
                + "<group name='Top' visible='0'>" + layer("name='Walls'", "10,0,0,0") + "</group>"
                + layer("name='Roof' offsety='-16'", "0,2,0,0"));
        String keys = LEGEND + ", layers: [Floor, Walls]";
        Scenario saved = Scenario.parse(
                "map: {rows: ['" + String.join("', '", stored) + "'], " + keys + "}\ncolonies: [{name: red}]");
        assertThat(picture(saved)).isEqualTo("#~ ~.");
        assertThat(load(map, keys).toYaml()).containsSubsequence(stored);
    }

    @Test
    void layersThatInflateBeyondTheLimitAreRefused() throws IOException {
        String layer = "<layer width='1024' height='1024'><data encoding='base64' compression='zlib'>"
                + base64("zlib", new int[1 << 20]) + "</data></layer>";
        assertThatThrownBy(() -> load("<map width='1024' height='1024'>" + layer.repeat(9) + "</map>", LEGEND))
                .hasMessageContaining("the layers together are over the limit of 8,388,608 tiles");
        assertThatThrownBy(() -> load(tmx(layer.replace("1024", "2")), LEGEND))
                .hasMessageContaining("its data has more");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,-1\n2,0",
                "\uFEFF1;-1\r\n2;0\r\n;\r\n",
                "sep=;\n\"1\";\"-1\"\n\"2\";\"0\"",
                "1\t-1\n2\t0",
                "1, -1,\n\n2.0, 0",
                "1.000000000000000000e+00,-1e0\n-2.147483646E+09,0",
                "2147483649,-1\n2,grass"
            })
    void csvIsReadAsSpreadsheetsSaveIt(String text) throws IOException {
        assertThat(picture(load(text, LEGEND.replace("{0:", "{grass: open, 0:"))))
                .isEqualTo("#. ~.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1,,1 1,1,1 | other | row 1, column 2: the field is empty; write -1
            a,b 1,1    | other | 'a' is neither a tile id nor a key of the legend
            Level 1,1  | other | level:1: map.rows: row 1, column 1: 'Level' is neither a tile id nor a key of the legend; the rows can have no header
            Level ## .. | other | level:1: map.rows: row 1, column 1: 'L' is not in the legend
            1,-2 1,1   | other | '-2' is neither a tile id
            1,(1) 1,1- | other | row 1, column 2: '(1)' is neither a tile id
            1,"1,024"  | other | row 1, column 2: '1,024' is neither a tile id
            1,1.024    | other | '1.024' is neither a tile id
            1,-2.14748E+09 | other | '-2.14748E+09' is neither a tile id
            1,1 1      | other | level:2: map.rows: row 2, column 2: the row has 1 tiles, but the first has 2
            1,1 1,1    | 0-5   | a key of the legend is one tile id
            {"a":1}    | other | not a Tiled map
            ``         | other | level: the file is empty
            """)
    void aMistakeInAnotherFileIsNamed(String rows, String key, String message) {
        assertThatThrownBy(() -> load(rows.replace(' ', '\n'), "legend: {" + key + ": open}"))
                .hasMessageContaining(message)
                .satisfies(error ->
                        assertThat(error.getMessage().replace(message, "")).doesNotContain("the row has"));
    }

    @Test
    void oneColumnOfIdsIsNotTakenForDigits() throws IOException {
        assertThat(picture(load("12\n12\n", "legend: {1: open, 2: open, 12: wall}")))
                .isEqualTo("# #");
        assertThat(picture(load("1\n-1\n", LEGEND))).isEqualTo("# .");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,1\n,1,", "<map>\n#...#", "{\"a\":1}", "type a\nmap...", "layer: a"})
    void rowsThatTheLegendCanReadAreCharactersWhateverTheyLookLike(String rows) throws IOException {
        List<String> entries = new ArrayList<>();
        rows.replace("\n", "").chars().distinct().forEach(c -> entries.add("'" + (char) c + "': wall"));
        String walls = rows.lines().map(row -> "#".repeat(row.length())).collect(Collectors.joining(" "));
        for (String name : List.of("a.csv", "a.tmx", "a.json", "a.map")) {
            assertThat(picture(load(name, rows, "legend: {" + String.join(", ", entries) + "}")))
                    .isEqualTo(walls);
        }
    }

    @Test
    void theLargestMapIsReadAndOneRowMoreIsRefused() throws IOException {
        String row = IntStream.range(0, 1024).mapToObj(column -> "0").collect(Collectors.joining(",", "", "\n"));
        assertThat(load(row.repeat(1024), LEGEND).blueprint.arena().height()).isEqualTo(51_200);
        assertThatThrownBy(() -> load(row.repeat(1025), LEGEND)).hasMessageContaining("limit of 1,048,576");
    }
}
