package org.cellcolony.ai.internal.levels;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** The tiles of a generated level. Every change is made twice, at a tile and at its image through the centre. */
final class LevelTiles {
    static final char OPEN = '.';
    static final char WALL = '#';

    final int columns;
    final int rows;
    private final char[] tiles;

    LevelTiles(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        tiles = new char[columns * rows];
        Arrays.fill(tiles, OPEN);
    }

    int count() {
        return tiles.length;
    }

    char get(int tile) {
        return tiles[tile];
    }

    int image(int tile) {
        return tiles.length - 1 - tile;
    }

    void set(int tile, char symbol) {
        tiles[image(tile)] = symbol;
        tiles[tile] = symbol;
    }

    /** In tiles, along the longer axis. */
    int distance(int from, int to) {
        return Math.max(Math.abs(from % columns - to % columns), Math.abs(from / columns - to / columns));
    }

    /** The tiles of a rectangle with this first corner, as far as they are in the level. */
    int[] rectangle(int corner, int width, int height) {
        return IntStream.range(corner / columns, Math.min(rows, corner / columns + height))
                .flatMap(row -> IntStream.range(corner % columns, Math.min(columns, corner % columns + width))
                        .map(column -> row * columns + column))
                .toArray();
    }

    /** Whether a cell can walk from each tile that is no wall to every other. */
    boolean isConnected(int start) {
        BitSet reached = new BitSet();
        Deque<Integer> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            int tile = open.pop();
            if (tiles[tile] != WALL && !reached.get(tile)) {
                reached.set(tile);
                IntStream.of(tile - 1, tile + 1, tile - columns, tile + columns)
                        .filter(next -> next >= 0 && next < tiles.length && distance(tile, next) == 1)
                        .forEach(open::push);
            }
        }
        return reached.cardinality()
                == IntStream.range(0, tiles.length)
                        .filter(tile -> tiles[tile] != WALL)
                        .count();
    }

    List<String> toRows() {
        return IntStream.range(0, rows)
                .mapToObj(row -> new String(tiles, row * columns, columns))
                .toList();
    }
}
