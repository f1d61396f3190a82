package org.cellcolony.internal.edit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Ground;
import org.cellcolony.internal.terrain.Outline;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.internal.util.IntList;

/** The edits of walls and tiles. A terrain never changes, since forks share it, so each edit makes a new one. */
final class TerrainEdits {
    private final WorldState state;
    private final CellEdits cellEdits;

    TerrainEdits(WorldState state, CellEdits cellEdits) {
        this.state = state;
        this.cellEdits = cellEdits;
    }

    /** Returns how many walls or tiles have changed. */
    int change(EditPlan.OfTerrain edit) {
        if (edit instanceof EditPlan.AddWall add) {
            return addWall(add.wall());
        }
        return edit instanceof EditPlan.RemoveWall at ? removeWalls(at.x(), at.y()) : setTiles((EditPlan.SetTile) edit);
    }

    private int addWall(Outline wall) {
        List<Outline> walls = new ArrayList<>(state.terrain.outlines);
        if (walls.size() >= ScenarioReader.MAX_WALLS) {
            throw new InvalidInputException(
                    "the world is at the limit of " + Words.grouped(ScenarioReader.MAX_WALLS) + " walls");
        }
        walls.add(wall);
        replace(walls, state.terrain.tiles());
        return 1;
    }

    private int removeWalls(double x, double y) {
        List<Outline> walls = state.terrain.outlines;
        BitSet gone = state.terrain.outlinesAt(x, y);
        if (!gone.isEmpty()) {
            replace(
                    IntStream.range(0, walls.size())
                            .filter(wall -> !gone.get(wall))
                            .mapToObj(walls::get)
                            .toList(),
                    state.terrain.tiles());
        }
        return gone.cardinality();
    }

    private int setTiles(EditPlan.SetTile edit) {
        List<Ground> tiles = new ArrayList<>(state.terrain.tiles());
        int[] changed = tilesAt(edit)
                .filter(tile -> !tiles.get(tile).equals(edit.ground()))
                .toArray();
        for (int tile : changed) {
            tiles.set(tile, edit.ground());
        }
        if (changed.length > 0) {
            replace(state.terrain.outlines, tiles);
        }
        return changed.length;
    }

    private IntStream tilesAt(EditPlan.SetTile edit) {
        TerrainGrid map = state.terrain;
        List<Double> place = edit.place();
        if (edit.isAtPoint()) {
            return IntStream.of(map.tileAt(place.get(0), place.get(1)));
        }
        return centresBetween(place.get(1), place.get(3), map.rows)
                .flatMap(row -> centresBetween(place.get(0), place.get(2), map.columns)
                        .map(column -> row * map.columns + column));
    }

    private IntStream centresBetween(double least, double greatest, int count) {
        double size = state.terrain.tileSize;
        return IntStream.range(0, count)
                .filter(index -> (index + 0.5) * size >= least && (index + 0.5) * size <= greatest);
    }

    private void replace(List<Outline> walls, List<Ground> tiles) {
        Cells cells = state.cells;
        TerrainGrid terrain =
                state.terrain.edited(state.arena.width(), state.arena.height(), List.copyOf(walls), tiles);
        WayOut wayOut = new WayOut(state.arena, terrain);
        // By id, so that a refusal names the same cell after any restore.
        IntList slots = cells.slotsById();
        List<Outline.Point> places = slots.stream()
                .mapToObj(cell -> wayOut.afterBuilding(cells.traits[cell], cells.x[cell], cells.y[cell], state.terrain))
                .toList();
        state.adopt(state.blueprint.edited(terrain, state.blueprint.colonies()));
        cellEdits.move(slots, places);
    }
}
