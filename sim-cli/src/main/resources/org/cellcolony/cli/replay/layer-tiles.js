// The tile map. Walls are solid, slow ground has waves, and harmful ground has spikes.

/** Tiles of fewer pixels have no room for a pattern, and are copied from sheets with a pixel for each. */
const PATTERN_PIXELS = 8;
/** In tiles. A map can be longer than any canvas. */
const SHEET_SIDE = 512;
/** About how many pixels a wave or a spike takes. */
const MOTIF_PIXELS = 20;

/** By the sheet's first tile. Made when first needed, and kept until the scenery changes. */
const tileSheets = new Map();

function drawTiles(pen, { camera, recording: { scenery } }) {
  if (!scenery.tileSize) return;
  if (scenery.tileSize * camera.scale < PATTERN_PIXELS) drawFarTiles(pen, camera, scenery);
  else drawNearTiles(pen, camera, scenery);
}

/** Visits the squares of a side in tiles that are on the stage. Boxes are in whole pixels, which leaves no seams. */
function forEachVisibleSquare(camera, { tileSize, columns, rows }, side, visit) {
  const first = origin => Math.max(0, Math.floor(-origin / (side * tileSize * camera.scale))) * side;
  const xOf = column => Math.round(camera.screenX(Math.min(column, columns) * tileSize));
  const yOf = row => Math.round(camera.screenY(Math.min(row, rows) * tileSize));
  for (let row = first(camera.screenY(0)); row < rows && yOf(row) < camera.height; row += side) {
    for (let column = first(camera.screenX(0)); column < columns && xOf(column) < camera.width; column += side) {
      const [x, y] = [xOf(column), yOf(row)];
      visit(column, row, { x, y, width: xOf(column + side) - x, height: yOf(row + side) - y });
    }
  }
}

function drawFarTiles(pen, camera, scenery) {
  pen.imageSmoothingEnabled = scenery.tileSize * camera.scale < 2;
  forEachVisibleSquare(camera, scenery, SHEET_SIDE, (column, row, { x, y, width, height }) => {
    const key = row * scenery.columns + column;
    if (!tileSheets.has(key)) tileSheets.set(key, paintSheet(scenery, column, row));
    pen.drawImage(tileSheets.get(key), x, y, width, Math.max(1, height));
  });
}

function paintSheet({ tiles, columns, rows }, firstColumn, firstRow) {
  const width = Math.min(SHEET_SIDE, columns - firstColumn);
  const height = Math.min(SHEET_SIDE, rows - firstRow);
  const image = new ImageData(width, height);
  const pixels = Array.from({ length: 8 }, (_, bits) => farTilePixel(bits));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      image.data.set(pixels[tiles[(firstRow + row) * columns + firstColumn + column]], 4 * (row * width + column));
    }
  }
  const sheet = Object.assign(document.createElement('canvas'), { width, height });
  sheet.getContext('2d').putImageData(image, 0, 0);
  return sheet;
}

/** Red, green, blue and alpha. With no pattern, slow ground is darker than a wall and harmful ground is brighter. */
function farTilePixel(bits) {
  const pixel = (colour, alpha) => [...[1, 3, 5].map(at => parseInt(colour.slice(at, at + 2), 16)), alpha];
  if (bits & TILE.wall) return pixel(INK.wall, 255);
  if (bits & TILE.harmful) return pixel(INK.harm, 190);
  return pixel(INK.slow, bits & TILE.slow ? 50 : 0);
}

function drawNearTiles(pen, camera, scenery) {
  const { tiles, columns, rows } = scenery;
  const isOpen = (column, row) =>
    column >= 0 && column < columns && row >= 0 && row < rows && !(tiles[row * columns + column] & TILE.wall);
  const motifs = clamp(Math.round((scenery.tileSize * camera.scale) / MOTIF_PIXELS), 1, 8);
  forEachVisibleSquare(camera, scenery, 1, (column, row, box) => {
    const bits = tiles[row * columns + column];
    if (bits & TILE.wall) drawWallTile(pen, box, (dx, dy) => isOpen(column + dx, row + dy));
    if (bits & TILE.slow) drawGroundTile(pen, box, INK.slow, traceWave, motifs);
    if (bits & TILE.harmful) drawGroundTile(pen, box, INK.harm, traceSpike, motifs);
  });
}

/** A rim shows on each side that faces open ground. */
function drawWallTile(pen, { x, y, width, height }, isOpenAt) {
  pen.fillStyle = INK.wall;
  pen.fillRect(x, y, width, height);
  pen.fillStyle = INK.wallRim;
  if (isOpenAt(-1, 0)) pen.fillRect(x, y, 1, height);
  if (isOpenAt(1, 0)) pen.fillRect(x + width - 1, y, 1, height);
  if (isOpenAt(0, -1)) pen.fillRect(x, y, width, 1);
  if (isOpenAt(0, 1)) pen.fillRect(x, y + height - 1, width, 1);
}

/** Repeats a motif so many times along each side. */
function drawGroundTile(pen, { x, y, width, height }, colour, traceMotif, motifs) {
  pen.fillStyle = `${colour}24`;
  pen.fillRect(x, y, width, height);
  pen.strokeStyle = `${colour}a0`;
  pen.beginPath();
  for (let row = 0.5; row < motifs; row++) {
    for (let column = 0.5; column < motifs; column++) {
      traceMotif(pen, x + (column * width) / motifs, y + (row * height) / motifs, width / motifs / 2);
    }
  }
  pen.stroke();
}

function traceWave(pen, x, y, radius) {
  pen.moveTo(x - radius, y);
  pen.quadraticCurveTo(x - radius / 2, y - 0.6 * radius, x, y);
  pen.quadraticCurveTo(x + radius / 2, y + 0.6 * radius, x + radius, y);
}

function traceSpike(pen, x, y, radius) {
  pen.moveTo(x - radius / 2, y + radius / 2);
  pen.lineTo(x, y - radius / 2);
  pen.lineTo(x + radius / 2, y + radius / 2);
}
