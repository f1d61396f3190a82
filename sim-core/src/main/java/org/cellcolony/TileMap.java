package org.cellcolony;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import org.cellcolony.internal.document.Draft;

/**
 * A scenario's {@code map}: rows of characters or of tile ids. Unless the legend says otherwise, # is a wall, and . and
 * the id -1 are open ground.
 */
public final class TileMap {
    final Draft draft = new Draft();

    private TileMap(double tileSize) {
        draft.set("tileSize", tileSize);
    }

    /** A map whose first row is at y = 0. */
    public static TileMap of(double tileSize, List<String> rows) {
        TileMap map = new TileMap(tileSize);
        map.draft.set("rows", rows);
        return map;
    }

    /**
     * A map from a file, which is read when the scenario is built: plain rows, a Moving AI map, or Tiled's CSV, TMX or
     * JSON.
     */
    public static TileMap of(double tileSize, Path file) {
        TileMap map = new TileMap(tileSize);
        map.draft.set("file", file.toString());
        return map;
    }

    /** Says what a character stands for. */
    public TileMap legend(char symbol, Tile tile) {
        return legend(String.valueOf(symbol), tile);
    }

    /**
     * Says what a tile of a Tiled map stands for.
     *
     * @param tileId as Tiled shows it, from 0; or -1 for where there is no tile
     * @since 0.2.0
     */
    public TileMap legend(int tileId, Tile tile) {
        return legend(Integer.toString(tileId), tile);
    }

    /**
     * Sets any key of the legend, such as {@code "items/3"} for a tile of one of several tilesets, or {@code "other"} for
     * all the ids that have no entry.
     *
     * @since 0.2.0
     */
    public TileMap legend(String key, Tile tile) {
        draft.section("legend").set(requireNonNull(key, "key"), tile.draft);
        return this;
    }

    /**
     * Names the tile layers, or groups of them, that count in a TMX or JSON map. By default all do.
     *
     * @since 0.2.0
     */
    public TileMap layers(String... names) {
        draft.set("layers", List.of(names));
        return this;
    }
}
