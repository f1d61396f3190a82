// How many objectives each colony holds at the replay's time, and the numbers that the timeline calls them by.

/** In pixels. */
const NUMBERED_RADIUS = 8;

class ObjectiveTally {
  /** @type {HTMLElement[]} For each colony, and last for the free ones. */
  #counts;

  /** @param {ReplayApp} app */
  constructor({ recording, colonies }) {
    const all = recording.scenery.objectives.length;
    byId('objectives').hidden = all === 0;
    this.#counts = (all === 0 ? [] : [...colonies, undefined]).map(colony => {
      const row = appendIconRow(byId('tally'), pen => drawObjective(pen, 0, 0, 9, colony));
      appendElement(row, 'span', 'species-name', colony?.name ?? 'free');
      return appendElement(row, 'span', 'held');
    });
  }

  /** @param {Scene} scene */
  show({ holders, colonies }) {
    this.#counts.forEach((count, place) => {
      const held = holders.filter(holder => holder === (place < colonies.length ? place : -1)).length;
      setText(count, `${formatNumber(held)} of ${formatNumber(holders.length)}`);
      /** @type {HTMLElement} */ (count.parentElement).hidden = held === 0 && colonies[place]?.isNeutral === true;
    });
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
function drawObjectiveNumbers(pen, { camera, recording }) {
  pen.fillStyle = INK.dim;
  pen.font = '11px system-ui, sans-serif';
  pen.textAlign = 'center';
  recording.scenery.objectives.forEach(({ x, y, radius }, index) => {
    const pixels = radius * camera.scale;
    if (pixels >= NUMBERED_RADIUS) pen.fillText(String(index + 1), camera.screenX(x), camera.screenY(y) - pixels - 4);
  });
}
