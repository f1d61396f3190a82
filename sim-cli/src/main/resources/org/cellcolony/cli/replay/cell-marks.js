// What a cell shows of its species and its state. Each function takes the cell's centre and radius in pixels.

/** For each species its name, and a letter of that name that no earlier one has, or else its number. */
function styleSpecies(names) {
  const taken = new Set();
  return names.map((name, index) => {
    const letter = name.toUpperCase().match(/\p{L}/gu)?.find(each => !taken.has(each)) ?? String(index + 1);
    taken.add(letter);
    return { name, letter };
  });
}

/** The column counts from 1, and has 0 for a cell of no species. */
const speciesOf = (cell, species) => species[cell.value('species') - 1];

function drawLetter(pen, x, y, radius, letter) {
  const size = Math.round(radius * 1.35);
  pen.fillStyle = INK.ground;
  pen.font = `bold ${size}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.fillText(letter, x, y + size * 0.36, radius * 1.5);
}

/** A letter takes the centre, and then the dot moves to the rim. */
function drawHunger(pen, x, y, radius, hasLetter) {
  const offset = hasLetter ? radius * 0.68 : 0;
  pen.fillStyle = INK.ground;
  pen.beginPath();
  circle(pen, x + offset, y + offset, radius * 0.28);
  pen.fill();
  if (hasLetter) strokeMark(pen, INK.dim, 1);
}

function drawHealthBar(pen, x, y, radius, health) {
  const height = clamp(radius / 5, 2, 5);
  const top = y - radius - height - 2;
  pen.fillStyle = INK.border;
  pen.fillRect(x - radius, top, 2 * radius, height);
  pen.fillStyle = INK.bright;
  pen.fillRect(x - radius, top, 2 * radius * health, height);
}

/** Goes under the body, in the pen's colour. */
function drawWings(pen, x, y, radius) {
  pen.globalAlpha = 0.6;
  for (const side of [-1, 1]) {
    pen.beginPath();
    pen.ellipse(x + side * radius * 1.3, y - radius * 0.45, radius, radius * 0.42, (-side * TURN) / 12, 0, TURN);
    pen.fill();
  }
  pen.globalAlpha = 1;
}

function drawSlowed(pen, x, y, radius) {
  const size = Math.min(radius, 14);
  pen.beginPath();
  for (const depth of [0.35, 0.7]) traceWave(pen, x, y + radius + size * depth, size);
  strokeMark(pen, INK.slow, clamp(size / 7, 1, 2));
}

const traceThorns = polygon(20, [1.6, 1.2]);

function drawTaunting(pen, x, y, radius) {
  pen.beginPath();
  traceThorns(pen, x, y, radius);
  strokeMark(pen, INK.taunt, clamp(radius / 9, 1, 2));
}

function strokeMark(pen, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
