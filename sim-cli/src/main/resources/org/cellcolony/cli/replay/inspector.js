// The selected cell: picking it, keeping it in view, and its panel.

/** How far, in pixels, a click may miss a cell's rim. */
const CLICK_SLACK = 10;

const INTENTIONS = { walk_to_base: 'walk to base', walk_to_point: 'walk to a point' };
const STATES = { flying: 'isFlying', slowed: 'isSlowed', taunting: 'isTaunting' };

class Inspector {
  #id = null;
  /** Where the cell was last drawn, in world units. */
  #lastPlace = null;
  /** By the key of each heritable trait, the element for its value. */
  #traitFields;

  constructor(header, onChange) {
    this.onChange = onChange;
    this.#traitFields = new Map(header.heritableTraits.map(key => [key, appendTraitField(key)]));
  }

  get id() {
    return this.#id;
  }

  /** Selects the cell nearest to a pixel, or none if all are far from it. */
  pick(scene, x, y) {
    const { camera } = scene;
    let nearest = null;
    let leastGap = CLICK_SLACK;
    for (const cell of scene.cells) {
      const distance = Math.hypot(camera.screenX(cell.x) - x, camera.screenY(cell.y) - y);
      const gap = distance - drawnRadius(scene, cell.value('radius'));
      if (gap < leastGap) [nearest, leastGap] = [cell.id, gap];
    }
    this.select(nearest);
  }

  select(id) {
    this.#id = id;
    this.#lastPlace = null;
    this.onChange();
  }

  /** Finds the selected cell, and moves the camera as far as it has moved, unless the whole world is in view. */
  follow(cells, camera) {
    const cell = this.#id === null ? undefined : cells.find(other => other.id === this.#id);
    if (!cell) return undefined;
    const last = this.#lastPlace ?? cell;
    if (!camera.isFitted && (last.x !== cell.x || last.y !== cell.y)) {
      camera.pan((last.x - cell.x) * camera.scale, (last.y - cell.y) * camera.scale);
    }
    this.#lastPlace = { x: cell.x, y: cell.y };
    return cell;
  }

  show(scene) {
    byId('inspector').classList.toggle('has-cell', this.#id !== null);
    byId('cell-values').hidden = !scene.inspected;
    setText(byId('cell-id'), this.#id === null ? 'Cell' : `Cell ${this.#id}`);
    setText(byId('cell-status'), describeCellStatus(scene, this.#id));
    byId('cell-traits').hidden = !scene.inspected || this.#traitFields.size === 0;
    if (!scene.inspected) return;
    showCellValues(scene.inspected, scene);
    this.#traitFields.forEach((field, key) => setText(field, formatValue(scene.inspected.value(`trait:${key}`))));
  }
}

function appendTraitField(key) {
  appendElement(byId('cell-traits'), 'dt', '', key);
  return appendElement(byId('cell-traits'), 'dd');
}

/** Hides a value that is empty, and its term. */
function setOptionalText(field, text) {
  setText(field, text);
  field.hidden = field.previousElementSibling.hidden = text === '';
}

function showCellValues(cell, { recording, colonies, species }) {
  const colony = colonies[cell.value('colony')];
  const [health, maxHealth, starveAfter] = ['health', 'maxHealth', 'starveAfter'].map(column => cell.value(column));
  const unfed = recording.seconds(cell.value('unfedTicks'));
  const hunger = `${formatNumber(unfed)} s unfed of ${formatNumber(starveAfter)}`;
  setText(byId('cell-colony'), colony.name);
  setOptionalText(byId('cell-species'), speciesOf(cell, species)?.name ?? '');
  setOptionalText(byId('cell-state'), Object.keys(STATES).filter(word => cell.value(STATES[word])).join(', '));
  setText(byId('cell-health'), `${formatNumber(health)} of ${formatNumber(maxHealth)}`);
  setText(byId('cell-hunger'), cell.value('isHungry') ? `${hunger}, hungry` : hunger);
  setText(byId('cell-intention'), describeIntention(cell, recording.header));
  setText(byId('cell-position'), `${cell.value('x').toFixed(1)}, ${cell.value('y').toFixed(1)}`);
  byId('health-bar').style.setProperty('--bar', colony.colour);
  byId('health-bar').value = clamp(health / maxHealth || 0, 0, 1);
  byId('hunger-bar').value = clamp(unfed / starveAfter || 0, 0, 1);
}

function describeIntention(cell, header) {
  const activity = header.activities[cell.value('activity')];
  const words = [INTENTIONS[activity] ?? activity.replaceAll('_', ' ')];
  if (activity === 'attack') words.push('cell');
  if (cell.value('target') !== 0) words.push(cell.value('target'));
  if (cell.value('isResting')) words.push('(resting)');
  return words.join(' ');
}
