// Ways to choose a cell without pointing at it.

class CellChooser {
  #app;
  #number = /** @type {HTMLInputElement} */ (byId('cell-number'));
  /** @type {number | null} The cell that the field was last filled for. */
  #shownId = null;
  /** Whether to bring the selected cell into view once it is drawn. */
  #isSought = false;
  /** On a phone the panel moves up once it has a cell, away from the finger that chose one. */
  #wasUsed = false;

  /** @param {ReplayApp} app */
  constructor(app) {
    this.#app = app;
    byId('previous-cell').onclick = () => this.step(-1);
    byId('next-cell').onclick = () => this.step(1);
    ['click', 'change'].forEach(type => byId('cell-choice').addEventListener(type, () => (this.#wasUsed = true)));
    this.#number.onchange = () => {
      const id = readCellId(this.#number.value);
      this.#number.setCustomValidity(id === undefined && this.#number.value.trim() !== '' ? 'An id is a whole number from 1.' : '');
      if (this.#number.reportValidity()) this.visit(id ?? null);
    };
  }

  /** @param {number | null} id is selected at the replay's time, and brought into view */
  select(id) {
    this.#isSought = true;
    this.#app.inspector.select(id);
  }

  /**
   * As `select`, but first goes to the nearest time at which the cell is drawn.
   * @param {number | null} id
   * @param {number} [guess] a tick of its life, in case that was thinned away
   */
  visit(id, guess) {
    const { recording, player } = this.#app;
    const life = id === null ? undefined : lifeOf(recording, id);
    const tick = life ? clamp(player.tick, life.born, Math.max(life.born, life.ended - 1)) : (guess ?? player.tick);
    if (tick !== player.tick) {
      player.isPlaying = false;
      player.seek(tick);
    }
    this.select(id);
  }

  /** @param {1 | -1} direction selects the next of the drawn cells by id, going round at the ends */
  step(direction) {
    const ids = Float64Array.from(this.#app.scene?.cells ?? [], ({ id }) => id).sort();
    const current = this.#app.inspector.id ?? 0;
    const place = direction > 0 ? lastAtMost(ids, current) + 1 : lastAtMost(ids, current - 1);
    this.select(ids.at(place % ids.length) ?? null);
  }

  selectMiddle() {
    const { scene, camera } = this.#app;
    const gap = (/** @type {DrawnCell} */ { x, y }) => Math.hypot(x - camera.x, y - camera.y);
    if (scene?.cells.length) this.select(scene.cells.reduce((nearest, cell) => (gap(cell) < gap(nearest) ? cell : nearest)).id);
  }

  /** @param {Scene} scene */
  show({ selected, camera }) {
    const { id } = this.#app.inspector;
    if (id !== this.#shownId) {
      this.#number.value = String((this.#shownId = id) ?? '');
      this.#number.setCustomValidity('');
      if (this.#wasUsed) byId('cell-choice').scrollIntoView({ block: 'nearest' });
      this.#wasUsed = false;
    }
    if (this.#isSought && selected?.id === id && !camera.shows(camera.screenX(selected.x), camera.screenY(selected.y), 0)) {
      camera.pan((camera.x - selected.x) * camera.scale, (camera.y - selected.y) * camera.scale);
    }
    this.#isSought &&= id !== null && selected?.id !== id;
  }
}

/**
 * @param {string} text
 * @returns {number | undefined}
 */
function readCellId(text) {
  return /^\s*0*[1-9]\d{0,14}\s*$/.test(text) ? Number(text) : undefined;
}
