// The notes and lines that policies attached to their cells.

/** In pixels. Texts of smaller cells would hide the world. */
const LEAST_NOTED_RADIUS = 6;
const LONGEST_DRAWN_NOTE = 32;
const NOTE_HEIGHT = 14;

/** @typedef {{text: string, ends: {x: number, y: number}[]}} Note */

const noteSwitch = { isOn: true };

/** @type {WeakMap<Tables, Map<number, Note>>} */
const notesByFrame = new WeakMap();

/**
 * @param {Tables} frame
 * @returns {Map<number, Note>} by the cell's id
 */
function notesOf(frame) {
  const known = notesByFrame.get(frame);
  if (known) return known;
  /** @type {Map<number, Note>} */
  const notes = new Map();
  let start = 0;
  frame.notes?.id.forEach((id, row) => {
    const end = start + frame.notes.length[row];
    notes.set(id, { text: String.fromCharCode(...frame.noteText.code.subarray(start, end)), ends: [] });
    start = end;
  });
  frame.lines?.id.forEach((id, row) => notes.get(id)?.ends.push({ x: frame.lines.x[row], y: frame.lines.y[row] }));
  notesByFrame.set(frame, notes);
  return notes;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
function drawNotes(pen, scene) {
  if (!scene.recording.header.hasNotes) return;
  const { selected } = scene;
  const others = noteSwitch.isOn ? scene.cells.filter(cell => cell !== selected) : [];
  const cells = selected ? [selected, ...others] : others;
  cells.forEach(cell => drawNoteLines(pen, scene, cell));
  pen.globalAlpha = 1;
  pen.font = '11px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  /** @type {DOMRect[]} */
  const taken = [];
  cells.forEach(cell => drawNoteText(pen, scene, cell, taken));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {DrawnCell} cell
 */
function drawNoteLines(pen, { camera, colonies, selected }, cell) {
  const ends = notesOf(cell.frame).get(cell.id)?.ends ?? [];
  if (ends.length === 0) return;
  pen.strokeStyle = colonies[cell.value('colony')].colour;
  pen.globalAlpha = cell === selected ? 1 : 0.4;
  pen.lineWidth = cell === selected ? 2.5 : 1;
  pen.beginPath();
  for (const end of ends) {
    pen.moveTo(camera.screenX(cell.x), camera.screenY(cell.y));
    pen.lineTo(camera.screenX(end.x), camera.screenY(end.y));
  }
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {DrawnCell} cell
 * @param {DOMRect[]} taken the texts so far, none of which is drawn over
 */
function drawNoteText(pen, scene, cell, taken) {
  const { camera } = scene;
  const whole = notesOf(cell.frame).get(cell.id)?.text;
  const radius = drawnRadius(scene, cell.value('radius'));
  const [x, y] = [camera.screenX(cell.x), camera.screenY(cell.y) + radius + NOTE_HEIGHT];
  if (!whole || !camera.shows(x, y, 0) || (radius < LEAST_NOTED_RADIUS && cell !== scene.selected)) return;
  const letters = [...whole];
  const text = letters.length > LONGEST_DRAWN_NOTE ? `${letters.slice(0, LONGEST_DRAWN_NOTE).join('')}…` : whole;
  const width = pen.measureText(text).width + 6;
  const box = new DOMRect(x - width / 2, y - NOTE_HEIGHT / 2, width, NOTE_HEIGHT);
  if (taken.some(other => other.left < box.right && box.left < other.right && other.top < box.bottom && box.top < other.bottom)) return;
  taken.push(box);
  pen.fillStyle = '#000b';
  pen.fillRect(box.x, box.y, box.width, box.height);
  pen.fillStyle = INK.bright;
  pen.fillText(text, x, y);
}
