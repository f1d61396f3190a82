package org.cellcolony;

import java.util.List;
import java.util.OptionalDouble;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.jspecify.annotations.Nullable;

/** The walls and the ground of a world at one time. Immutable: after an edit, ask the world again. */
public final class Terrain {
    private final TerrainGrid terrain;

    Terrain(TerrainGrid terrain) {
        this.terrain = terrain;
    }

    /** The walls that are not tiles of the map. */
    public List<Wall> walls() {
        return terrain.outlines.stream().map(Wall::new).toList();
    }

    /** The side of the map's tiles, if there is a map. The first tile starts at (0, 0). */
    public OptionalDouble tileSize() {
        return terrain.tileSize == 0 ? OptionalDouble.empty() : OptionalDouble.of(terrain.tileSize);
    }

    /** Whether a point is in a wall of either kind. */
    public boolean isWall(double x, double y) {
        return terrain.isWall(x, y);
    }

    /** Whether the map's tile under a point is a wall. */
    public boolean isWallTile(double x, double y) {
        return terrain.groundAt(x, y).isWall();
    }

    /** The share of its speed that a walking cell has at a point: 1 on open ground. */
    public double speedAt(double x, double y) {
        return terrain.groundAt(x, y).speed();
    }

    /** The health that a walking cell loses each second at a point. */
    public double damageAt(double x, double y) {
        return terrain.groundAt(x, y).damage();
    }

    /**
     * Two are equal if they have the same walls and tiles, which is quick to tell while no edit lies between them.
     *
     * @since 0.2.0
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Terrain that && terrain.equals(that.terrain);
    }

    /**
     * Goes with {@link #equals}.
     *
     * @since 0.2.0
     */
    @Override
    public int hashCode() {
        return terrain.hashCode();
    }
}
