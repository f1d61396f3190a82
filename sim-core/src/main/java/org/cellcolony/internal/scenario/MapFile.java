package org.cellcolony.internal.scenario;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.TextRows;

/** Puts the rows of {@code map.file} into the scenario itself, so that copies and snapshots of it need no other file. */
public final class MapFile {
    private MapFile() {}

    /** A relative path starts at the folder. */
    public static Node inline(Node document, Path folder) {
        if (!(document instanceof Node.Mapping root
                && root.entries().get("map") instanceof Node.Mapping map
                && map.entries().get("file") instanceof Node.Scalar name)) {
            return document;
        }
        Node rows = map.entries().get("rows");
        // A file that is set later replaces the rows. Both in one file is a mistake, which the reader reports.
        if (rows != null && name.origin().line() > 0) {
            return document;
        }
        Map<String, Node> entries = new LinkedHashMap<>(map.entries());
        entries.remove("file");
        entries.put("rows", new Node.Sequence(name.origin(), readRows(name, folder)));
        return root.with("map", new Node.Mapping(map.origin(), entries));
    }

    private static List<Node> readRows(Node.Scalar name, Path folder) {
        try {
            Path file = folder.resolve(name.text());
            return TextRows.ofFile(InputFiles.readText(file), file.toString());
        } catch (InvalidInputException | InvalidPathException e) {
            throw Problems.fatal(name.origin(), "map.file", String.valueOf(e.getMessage()));
        }
    }
}
