package org.cellcolony.internal.terrain;

/**
 * Where the nodes of a {@link Lattice} lie. On a tile map it has nodes at the centres, edges and corners of the tiles, which is
 * where the middle of every passage lies.
 */
public record Mesh(double left, double top, double spacing, int columns, int rows) {
    /** A finer mesh finds narrower gaps, and takes longer to link. */
    private static final double NODE_BUDGET = 300_000;

    static Mesh of(TerrainGrid terrain, double radius) {
        Box bounds = bounds(terrain, radius);
        double width = Math.max(0, bounds.maxX() - bounds.minX());
        double height = Math.max(0, bounds.maxY() - bounds.minY());
        double finest = Math.max(radius / 2, Math.sqrt(width * height / NODE_BUDGET));
        double wanted = Math.max(finest, radius);
        double spacing = terrain.tileSize == 0
                ? finest
                : terrain.tileSize / 2 / Math.max(1, Math.floor(terrain.tileSize / 2 / wanted));
        return new Mesh(
                bounds.minX(),
                bounds.minY(),
                spacing,
                (int) (width / spacing + 1e-6) + 1,
                (int) (height / spacing + 1e-6) + 1);
    }

    /** The whole world, unless it is so large that the nodes are better spent around its walls. */
    private static Box bounds(TerrainGrid terrain, double radius) {
        if (terrain.tileSize > 0 || terrain.width * terrain.height <= NODE_BUDGET * radius * radius) {
            return new Box(0, 0, terrain.width, terrain.height);
        }
        Box walls = terrain.pieceTree().bounds().with(new Box(terrain.width, terrain.height, 0, 0));
        Box around =
                walls.grownBy(4 * radius + Math.max(walls.maxX() - walls.minX(), walls.maxY() - walls.minY()) / 16);
        return new Box(
                Math.max(0, around.minX()),
                Math.max(0, around.minY()),
                Math.min(terrain.width, around.maxX()),
                Math.min(terrain.height, around.maxY()));
    }

    public double x(int column) {
        return left + column * spacing;
    }

    public double y(int row) {
        return top + row * spacing;
    }

    int nearestColumn(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - left) / spacing + 0.5)));
    }

    int nearestRow(double y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - top) / spacing + 0.5)));
    }

    long nodes() {
        return (long) columns * rows;
    }

    int blockColumns() {
        return (columns - 1) / LatticeBlock.SIDE + 1;
    }

    int blockCount() {
        return blockColumns() * ((rows - 1) / LatticeBlock.SIDE + 1);
    }

    /** The box around a block's nodes. */
    Box boundsOf(int block) {
        int column = block % blockColumns() * LatticeBlock.SIDE;
        int row = block / blockColumns() * LatticeBlock.SIDE;
        return new Box(x(column), y(row), x(column + LatticeBlock.SIDE), y(row + LatticeBlock.SIDE));
    }
}
