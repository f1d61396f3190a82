// Food bases: a disc that fades as it empties, an arc for the food left, and a label.

// A base needs these radii, in pixels, for its arc, for its label, and for words in the label.
const ARC_RADIUS = 6;
const LABEL_RADIUS = 24;
const WORDS_RADIUS = 80;
const LABEL_HEIGHT = 16;
const MOST_STACKED_LABELS = 4;

function forEachVisibleBase({ camera, bases }, visit) {
  for (let row = 0; row < bases.x.length; row++) {
    const x = camera.screenX(bases.x[row]);
    const y = camera.screenY(bases.y[row]);
    const radius = Math.max(1.5, bases.radius[row] * camera.scale);
    if (camera.shows(x, y, radius)) visit(row, x, y, radius);
  }
}

function drawBases(pen, scene) {
  const { amount, fullAmount, kind } = scene.bases;
  forEachVisibleBase(scene, (row, x, y, radius) => {
    pen.fillStyle = pen.strokeStyle = foodColour(kind?.[row]);
    const level = Math.min(1, amount[row] / fullAmount[row] || 0);
    pen.globalAlpha = 0.04 + level * (radius < ARC_RADIUS ? 0.16 : 0.09);
    pen.beginPath();
    circle(pen, x, y, radius);
    pen.fill();
    if (radius >= ARC_RADIUS) drawFoodArc(pen, x, y, radius, level);
  });
}

/** Takes a pen whose path is the base's whole rim. */
function drawFoodArc(pen, x, y, radius, level) {
  pen.lineWidth = clamp(radius / 22, 1, 4);
  pen.globalAlpha = 0.1;
  pen.stroke();
  pen.globalAlpha = radius < LABEL_RADIUS ? 0.25 : 0.65;
  pen.beginPath();
  pen.arc(x, y, radius, -TURN / 4, TURN * (level - 1 / 4));
  pen.stroke();
}

function drawBaseLabels(pen, scene) {
  const { amount, seats, seatsTaken } = scene.bases;
  const placed = [];
  pen.font = '11px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  forEachVisibleBase(scene, (row, x, y, radius) => {
    if (radius < LABEL_RADIUS) return;
    const [foodWord, seatsWord] = radius < WORDS_RADIUS ? ['', ''] : [' food', ' seats'];
    const text = `${formatNumber(amount[row])}${foodWord} · ${seatsTaken[row]}/${seats[row]}${seatsWord}`;
    // On the rim, clear of the crowd, unless the rim is off the stage.
    const rim = Math.min(y + radius, scene.camera.height - LABEL_HEIGHT);
    const label = { text, x, y: rim, width: pen.measureText(text).width + 10 };
    if (findRoom(label, placed)) {
      placed.push(label);
      drawLabel(pen, label);
    }
  });
}

/** Moves a label down until it covers no other, as bases may overlap. Returns false if there is no room nearby. */
function findRoom(label, placed) {
  const overlaps = other =>
    Math.abs(other.x - label.x) < (other.width + label.width) / 2 && Math.abs(other.y - label.y) < LABEL_HEIGHT;
  for (let tries = 0; tries < MOST_STACKED_LABELS; tries++) {
    const other = placed.find(overlaps);
    if (!other) return true;
    label.y = other.y + LABEL_HEIGHT + 1;
  }
  return false;
}

function drawLabel(pen, { text, x, y, width }) {
  pen.fillStyle = '#0a0d12d0';
  pen.beginPath();
  pen.roundRect(x - width / 2, y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT, 5);
  pen.fill();
  pen.fillStyle = INK.food;
  pen.fillText(text, x, y + 0.5);
}
