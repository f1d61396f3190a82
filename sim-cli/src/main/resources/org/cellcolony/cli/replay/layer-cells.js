// Cells, in their colony's colour and shape. From near by they also show their species and state.

// Radii in pixels. Below the first a cell is a square dot, which is far quicker to draw.
const SHAPE_RADIUS = 2;
const DETAIL_RADIUS = 6;

/** A radius in pixels. Far cells are drawn larger than they are: the fewer, the larger. */
function drawnRadius({ camera, cells }, radius) {
  return Math.max(radius * camera.scale, clamp(90 / Math.sqrt(cells.length), 0.75, 2.75));
}

function drawCells(pen, scene) {
  const { camera, colonies } = scene;
  const detailed = [];
  let colour;
  for (const cell of scene.cells) {
    const x = camera.screenX(cell.x);
    const y = camera.screenY(cell.y);
    const radius = drawnRadius(scene, cell.value('radius'));
    if (!camera.shows(x, y, 2.5 * radius)) continue;
    const colony = colonies[cell.value('colony')];
    const own = colourByValue(cell) ?? colony.colour;
    if (own !== colour) pen.fillStyle = colour = own;
    if (radius >= SHAPE_RADIUS && cell.value('isFlying')) drawWings(pen, x, y, radius);
    drawBody(pen, colony, x, y, radius);
    if (radius >= DETAIL_RADIUS) detailed.push([cell, x, y, radius]);
  }
  for (const [cell, x, y, radius] of detailed) drawDetails(pen, cell, speciesOf(cell, scene.species), x, y, radius);
}

function drawDetails(pen, cell, species, x, y, radius) {
  if (species) drawLetter(pen, x, y, radius, species.letter);
  if (cell.value('isSlowed')) drawSlowed(pen, x, y, radius);
  if (cell.value('isTaunting')) drawTaunting(pen, x, y, radius);
  if (cell.value('isHungry')) drawHunger(pen, x, y, radius, species !== undefined);
  if (cell.value('isHurt')) drawHealthBar(pen, x, y, radius, cell.value('health') / cell.value('maxHealth'));
}

function drawBody(pen, colony, x, y, radius) {
  if (radius < SHAPE_RADIUS) {
    pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    return;
  }
  pen.beginPath();
  colony.shape(pen, x, y, radius);
  pen.fill();
  if (radius >= DETAIL_RADIUS) {
    pen.strokeStyle = INK.ground;
    pen.stroke();
  }
}
