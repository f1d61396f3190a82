package org.cellcolony.internal.scenario;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.TextRows;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.tiled.TiledFile;

/** Puts the rows of {@code map.file} into the scenario itself, so that copies and snapshots of it need no other file. */
public final class MapFile {
    private MapFile() {}

    /** A relative path starts at the folder. */
    public static Node inline(Node document, Path folder) {
        if (!(document instanceof Node.Mapping root && root.entries().get("map") instanceof Node.Mapping map)) {
            return document;
        }
        Node rows = map.entries().get("rows");
        Set<String> keys = Legend.keysIn(map.entries().get("legend"));
        // A file that is set later replaces the rows. Both in one file is a mistake, which the reader reports.
        if (map.entries().get("file") instanceof Node.Scalar name
                && (rows == null || name.origin().line() == 0)) {
            Map<String, Node> entries = new LinkedHashMap<>(map.entries());
            entries.remove("file");
            entries.put("rows", new Node.Sequence(name.origin(), readRows(name, folder, keys)));
            return root.with("map", new Node.Mapping(map.origin(), entries));
        }
        return rows == null
                ? document
                : convertTiledText(rows, keys)
                        .<Node>map(ids -> root.with("map", map.with("rows", new Node.Sequence(rows.origin(), ids))))
                        .orElse(document);
    }

    private static List<Node> readRows(Node.Scalar name, Path folder, Set<String> keys) {
        try {
            if (name.text().isBlank()) {
                throw new InvalidInputException("give the name of the map's file");
            }
            Path file = folder.resolve(name.text());
            String text = InputFiles.readText(file);
            if (MapFormat.of(text::lines, keys) == MapFormat.TILED_FILE) {
                return TiledFile.rowsOf(text, file.toString(), TerrainGrid.MOST_TILES);
            }
            // Far more lines than any map has would fill the memory before their tiles are counted.
            if (text.lines().filter(line -> !line.isEmpty()).count() > 2 * TerrainGrid.MOST_TILES) {
                throw new InvalidInputException(
                        file + ": the map is over the limit of " + Words.grouped(TerrainGrid.MOST_TILES) + " tiles");
            }
            return TextRows.ofFile(text, file.toString());
        } catch (InvalidInputException | InvalidPathException e) {
            throw Problems.fatal(name.origin(), "map.file", String.valueOf(e.getMessage()));
        }
    }

    /** A sweep carries its map files with it, and sets their lines as the rows. */
    private static Optional<List<Node>> convertTiledText(Node rows, Set<String> keys) {
        List<Node> lines = TileMapReader.linesOf(rows);
        List<String> texts = lines.stream()
                .map(line -> line instanceof Node.Scalar scalar ? scalar.text() : "")
                .toList();
        if (MapFormat.of(texts::stream, keys) != MapFormat.TILED_FILE) {
            return Optional.empty();
        }
        Origin start = lines.get(0).origin();
        String text = texts.stream().collect(Collectors.joining("\n", "\n".repeat(Math.max(0, start.line() - 1)), ""));
        return Optional.of(
                TiledFile.rowsOf(text, start.source().isEmpty() ? "map.rows" : start.source(), TerrainGrid.MOST_TILES));
    }
}
