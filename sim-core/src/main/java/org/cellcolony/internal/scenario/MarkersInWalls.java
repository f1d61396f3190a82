package org.cellcolony.internal.scenario;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Blueprint.CellGroup;
import org.cellcolony.internal.scenario.TileMapReader.Tiles;
import org.cellcolony.internal.terrain.Outline;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.rules.Trait;

/**
 * Finds the markers of a map that one of the {@code walls} covers. Those with which no world can start are refused. The
 * rest get a warning, since stored scenarios and snapshots have them and must open.
 */
public final class MarkersInWalls {
    private static final int MOST_NAMED = 10;

    private final Tiles map;
    private final TerrainGrid terrain;

    // By tile.
    private final BitSet refused = new BitSet();
    private final BitSet warned = new BitSet();

    private MarkersInWalls(Tiles map, TerrainGrid terrain) {
        this.map = map;
        this.terrain = terrain;
    }

    /** Reports the refusals, and returns the warnings. */
    static List<String> check(Tiles map, Blueprint blueprint) {
        List<String> warnings = new ArrayList<>();
        if (blueprint.terrain().outlines.isEmpty()) {
            return warnings;
        }
        MarkersInWalls check = new MarkersInWalls(map, blueprint.terrain());
        check.findBasesAndObjectives();
        check.findCells(blueprint);
        check.name(
                check.refused,
                (tile, text) -> map.lines().get(tile / map.columns()).reject(text));
        check.name(check.warned, (tile, text) -> warnings.add(text));
        return warnings;
    }

    /** The marker whose tile has its centre at a point. */
    public static String describeMarker(String key, double x, double y, TerrainGrid terrain) {
        return "the marker " + Words.quote(key) + " at " + TileMapReader.place(terrain.row(y), terrain.column(x));
    }

    /** The wall that covers a point. */
    public static String describeWall(double x, double y, TerrainGrid terrain) {
        int index = terrain.outlineAt(x, y);
        if (index < 0) {
            return "the wall tile at " + TileMapReader.place(terrain.row(y), terrain.column(x));
        }
        Outline wall = terrain.outlines.get(index);
        Outline.Point first = wall.points().get(0);
        return "walls." + index + (wall.radius() > 0 ? ", the circle around (" : ", the wall with a corner at (")
                + Words.of(first.x()) + ", " + Words.of(first.y()) + ")";
    }

    private void findBasesAndObjectives() {
        for (int tile = 0; tile < map.tiles().size(); tile++) {
            Legend.Markers markers = map.tiles().get(tile).markers();
            if ((markers.food().isPresent() || markers.objectiveRadius().isPresent())
                    && terrain.isWall(map.centreX(tile), map.centreY(tile))) {
                (markers.food().isPresent() ? refused : warned).set(tile);
            }
        }
    }

    /** A group that spreads out may find open ground around the wall. */
    private void findCells(Blueprint blueprint) {
        for (int colony = 0; colony < blueprint.colonies().size(); colony++) {
            for (CellGroup group : blueprint.colonies().get(colony).cells()) {
                Placement at = group.placement();
                if (group.marker() != null
                        && at.count() > 0
                        && terrain.isWall(at.x(), at.y())
                        && blueprint.natureOf(colony, group.species()).traits().getOrDefault(Trait.FLIGHT, 0.0) == 0) {
                    (at.spreadFor(1) == 0 ? refused : warned).set(terrain.tileAt(at.x(), at.y()));
                }
            }
        }
    }

    private void name(BitSet tiles, BiConsumer<Integer, String> report) {
        tiles.stream().limit(MOST_NAMED).forEach(tile -> {
            double x = map.centreX(tile);
            double y = map.centreY(tile);
            report.accept(
                    tile,
                    describeMarker(map.tiles().get(tile).key(), x, y, terrain) + " is inside "
                            + describeWall(x, y, terrain) + "; move the marker or the wall");
        });
        int unnamed = tiles.cardinality() - MOST_NAMED;
        if (unnamed > 0) {
            report.accept(
                    tiles.length() - 1, Words.count(unnamed, "more marker is", "more markers are") + " inside walls");
        }
    }
}
