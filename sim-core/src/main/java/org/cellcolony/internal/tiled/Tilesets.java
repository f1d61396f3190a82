package org.cellcolony.internal.tiled;

import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;

/** Turns a map's global tile ids into those that Tiled shows and exports, which count from 0 in each tileset. */
final class Tilesets {
    private final NavigableMap<Integer, String> namesByFirstId = new TreeMap<>();
    private final Set<String> names = new HashSet<>();

    Tilesets(Section map) {
        map.sections("tilesets", this::add);
    }

    /** A tileset in a file of its own goes by that file's name, so the file is not needed. */
    private String add(Section tileset) {
        tileset.ignoreKeys(key -> true);
        int firstId = (int) tileset.requireNumber("firstgid", Range.whole(1, TileIds.ID_BITS), 1);
        String given = tileset.has("source")
                ? TiledFile.text(tileset, "source").replaceAll(".*[/\\\\]|\\.[^./\\\\]*$", "")
                : TiledFile.text(tileset, "name");
        // It becomes part of a legend's key, and so of a dotted path and of a row with commas.
        String name = given.isEmpty() ? "tileset" : given.replaceAll("[^\\p{L}\\p{M}\\p{N}_-]", "_");
        while (!names.add(name)) {
            name += "-" + firstId;
        }
        namesByFirstId.put(firstId, name);
        return name;
    }

    /** The tile as a row of ids has it: with its tileset's name, if there are several. */
    String label(int globalId, Origin layer) {
        int id = globalId & TileIds.ID_BITS;
        if (id == 0) {
            return TileIds.EMPTY;
        }
        Map.Entry<Integer, String> tileset = namesByFirstId.floorEntry(id);
        if (tileset == null) {
            throw Problems.fatal(
                    layer,
                    "",
                    "the tile " + id + " is in no tileset; the map needs one whose firstgid is at most that");
        }
        return (names.size() > 1 ? tileset.getValue() + TileIds.IN_TILESET : "") + (id - tileset.getKey());
    }
}
