// The walls, tiles and places of objectives at one time, from a block that Scenery.java writes.

/** The bits of a tile. */
const TILE = { wall: 1, slow: 2, harmful: 4 };

class Scenery {
  constructor(header, { walls, corners, tiles, objectives }) {
    this.tileSize = header.tileSize;
    this.columns = this.tileSize ? Math.round(header.width / this.tileSize) : 0;
    this.rows = this.tileSize ? tiles.bits.length / this.columns : 0;
    /** Row by row. */
    this.tiles = Uint8Array.from(tiles.bits);
    this.walls = readWalls(walls, corners);
    this.objectives = Array.from(objectives.x, (x, row) => ({ x, y: objectives.y[row], radius: objectives.radius[row] }));
  }
}

/** Each wall has its corners, a radius if it is a circle around the only one, and a disc that holds all of it. */
function readWalls(walls, corners) {
  let end = 0;
  return Array.from(walls.corners, (count, row) => {
    end += count;
    const [xs, ys] = [corners.x, corners.y].map(values => values.subarray(end - count, end));
    const radius = walls.radius[row];
    const reach = xs.reduce((most, x, corner) => Math.max(most, Math.hypot(x - xs[0], ys[corner] - ys[0])), radius);
    return { xs, ys, radius, bounds: { x: xs[0], y: ys[0], radius: reach } };
  });
}
