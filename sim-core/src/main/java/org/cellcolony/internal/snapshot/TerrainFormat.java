package org.cellcolony.internal.snapshot;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.WallReader;
import org.cellcolony.internal.terrain.Ground;
import org.cellcolony.internal.terrain.Outline;
import org.cellcolony.internal.terrain.TerrainGrid;

/** Walls and tiles as bytes, for a snapshot and for a frame on the wire. */
public final class TerrainFormat {
    private TerrainFormat() {}

    public static void write(TerrainGrid terrain, ValueWriter out) throws IOException {
        Draft shapes = new Draft();
        for (Outline wall : terrain.outlines) {
            Draft entry = new Draft();
            WallReader.write(wall, entry);
            shapes.add("walls", entry);
        }
        out.writeText(DocumentWriter.toCompactJson(shapes.toNode()));
        out.writeDouble(terrain.tileSize);
        for (Ground tile : terrain.tiles()) {
            if (out.writeNumberOf(tile)) {
                out.writeBoolean(tile.isWall());
                out.writeDoubles(tile.speed(), tile.damage(), tile.cost());
            }
        }
    }

    public static TerrainGrid read(Blueprint.Arena arena, ValueReader in) throws IOException {
        List<Outline> walls = Problems.readOrThrow(
                        DocumentParser.parse(in.readText(), "walls.json"),
                        "",
                        root -> root.sections("walls", WallReader::read))
                .stream()
                .flatMap(Optional::stream)
                .toList();
        double tileSize = in.readDouble(ValueReader.LENGTH);
        double count = tileSize == 0 ? 0 : Math.rint(arena.width() / tileSize) * Math.rint(arena.height() / tileSize);
        ValueReader.check(
                tileSize == 0 || (count > 0 && count <= TerrainGrid.MOST_TILES), "the tiles do not fit the world");
        List<Ground> tiles = new ArrayList<>();
        while (tiles.size() < count) {
            tiles.add(in.readShared(
                    Ground.class,
                    () -> new Ground(
                            in.readBoolean(),
                            in.readDouble(Ground.SPEED),
                            in.readDouble(Ground.DAMAGE),
                            in.readDouble(Ground.COST))));
        }
        return TerrainGrid.of(arena.width(), arena.height(), walls, tileSize, tiles);
    }
}
