package org.cellcolony;

import java.nio.file.Path;
import java.util.List;
import org.cellcolony.internal.document.Draft;

/** A scenario's {@code map}: rows of characters. Unless the legend says otherwise, # is a wall and . is open ground. */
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

    /** A map whose rows are the lines of a text file, which is read when the scenario is built. */
    public static TileMap of(double tileSize, Path file) {
        TileMap map = new TileMap(tileSize);
        map.draft.set("file", file.toString());
        return map;
    }

    /** Says what a character stands for. */
    public TileMap legend(char symbol, Tile tile) {
        draft.section("legend").set(String.valueOf(symbol), tile.draft);
        return this;
    }
}
