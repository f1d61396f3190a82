// Cells, in their colony's colour and shape. From near by they also show wounds and hunger.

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
    if (!camera.shows(x, y, 2 * radius)) continue;
    const colony = colonies[cell.value('colony')];
    if (colony.colour !== colour) pen.fillStyle = colour = colony.colour;
    drawBody(pen, colony, x, y, radius);
    if (radius >= DETAIL_RADIUS) detailed.push([cell, x, y, radius]);
  }
  for (const [cell, x, y, radius] of detailed) {
    if (cell.value('isHungry')) drawHunger(pen, x, y, radius);
    const health = cell.value('health') / cell.value('maxHealth');
    if (health < 1) drawHealthBar(pen, x, y, radius, Math.max(0, health));
  }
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

function drawHunger(pen, x, y, radius) {
  pen.fillStyle = INK.ground;
  pen.beginPath();
  circle(pen, x, y, radius * 0.28);
  pen.fill();
}

function drawHealthBar(pen, x, y, radius, health) {
  const height = clamp(radius / 5, 2, 5);
  const top = y - radius - height - 2;
  pen.fillStyle = INK.border;
  pen.fillRect(x - radius, top, 2 * radius, height);
  pen.fillStyle = INK.bright;
  pen.fillRect(x - radius, top, 2 * radius * health, height);
}
