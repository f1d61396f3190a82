// Colouring the cells by a trait or a variable, on one scale for the whole run.

/** From low to high. Their lightness rises evenly, and the darkest still shows on the ground. */
const RAMP_STOPS = [[110, 72, 200], [58, 134, 222], [38, 186, 170], [150, 222, 80], [255, 244, 130]];
const RAMP_STEPS = 32;

/** In pixels. A smaller cell would be all rim. */
const RIMMED_RADIUS = 5;

const RAMP = Array.from({ length: RAMP_STEPS + 1 }, (_, step) => {
  const place = (step / RAMP_STEPS) * (RAMP_STOPS.length - 1);
  const stop = Math.min(Math.floor(place), RAMP_STOPS.length - 2);
  return `rgb(${RAMP_STOPS[stop].map((from, channel) => Math.round(from + (place - stop) * (RAMP_STOPS[stop + 1][channel] - from)))})`;
});

/** @typedef {{group: string, name: string, column: string, least: number, most: number}} Colouring */

/** @type {{current?: Colouring}} None while cells have the colours of their colonies. */
const colouring = {};

/**
 * @param {DrawnCell} cell
 * @returns {string | undefined} nothing while cells have the colours of their colonies
 */
function colourByValue(cell) {
  if (!colouring.current) return undefined;
  const { column, least, most } = colouring.current;
  // Halved first, since a difference may overflow.
  const part = most > least ? (cell.value(column) / 2 - least / 2) / (most / 2 - least / 2) : 0.5;
  return RAMP[Math.round(RAMP_STEPS * clamp(part || 0, 0, 1))];
}

/**
 * From near by, a rim still tells the colonies apart.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
function drawColonyRims(pen, scene) {
  const { camera, colonies } = scene;
  if (!colouring.current || colonies.length < 2) return;
  for (const cell of scene.cells) {
    const [x, y, radius] = [camera.screenX(cell.x), camera.screenY(cell.y), drawnRadius(scene, cell.value('radius'))];
    if (radius < RIMMED_RADIUS || !camera.shows(x, y, 2 * radius)) continue;
    const { colour, shape } = colonies[cell.value('colony')];
    pen.strokeStyle = colour;
    pen.lineWidth = clamp(radius / 5, 1.5, 4);
    pen.beginPath();
    shape(pen, x, y, radius);
    pen.closePath();
    pen.stroke();
  }
}

/**
 * Fills the picker. A lone colony that evolves starts out coloured by whatever changed most, since its own colour tells nothing.
 * @param {Recording} recording
 * @param {MeasureChart} chart follows the colours with their mean
 * @param {() => void} onChange
 */
function setUpColouring(recording, chart, onChange) {
  const choices = listColourings(recording.header);
  const picker = /** @type {HTMLSelectElement} */ (byId('colour-picker'));
  byId('colours').hidden = choices.length === 0;
  byId('ramp').style.background = `linear-gradient(to right, ${RAMP})`;
  appendOptionGroups(picker, choices);
  const apply = () => {
    const choice = (colouring.current = choices[picker.selectedIndex - 1]);
    byId('colour-scale').hidden = !choice;
    if (choice) {
      setText(byId('ramp-low'), formatValue(choice.least, 4));
      setText(byId('ramp-high'), formatValue(choice.most, 4));
      chart.follow(choice.name);
    }
    onChange();
  };
  picker.onchange = apply;
  picker.selectedIndex = recording.header.colonies.length === 1 ? 1 + mostEvolved(choices, listSeries(recording)) : 0;
  apply();
}

/**
 * @param {Header} header
 * @returns {Colouring[]}
 */
function listColourings({ heritableTraits, cellVariables, hasSignals, ranges }) {
  return [
    ...heritableTraits.map(name => ({ group: 'Traits', name, column: `trait:${name}` })),
    ...cellVariables.map((name, index) => ({ group: 'Variables', name, column: `variable:${index}` })),
    ...(hasSignals ? [{ group: 'Variables', name: 'Signal', column: 'signal' }] : []),
  ].flatMap(choice => (choice.column in ranges ? [{ ...choice, least: ranges[choice.column][0], most: ranges[choice.column][1] }] : []));
}

/**
 * @param {Colouring[]} choices
 * @param {Series[]} series
 * @returns {number} the one whose mean crossed the largest share of its range, or -1 if none moved
 */
function mostEvolved(choices, series) {
  const shifts = choices.map(({ name, least, most }) => {
    const means = series.find(({ meanOf }) => meanOf === name)?.lines[0].filter(mean => !Number.isNaN(mean)) ?? [];
    return most > least && means.length > 0 ? Math.abs(means[means.length - 1] - means[0]) / (most - least) || 0 : 0;
  });
  const largest = Math.max(0, ...shifts);
  return largest > 0 ? shifts.indexOf(largest) : -1;
}
