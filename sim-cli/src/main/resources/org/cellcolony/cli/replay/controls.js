// The buttons, the slider and the keys.

const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;
const USUAL_SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

/** The usual speeds, and for a long run faster ones, until one plays it within ten seconds. */
function speedsFor(seconds) {
  const speeds = [...USUAL_SPEEDS];
  while (seconds / speeds.at(-1) > 10) speeds.push(speeds.at(-1) * 4);
  return speeds;
}

class Controls {
  constructor(app) {
    this.app = app;
    this.#bindTransport();
    byId('zoom-in').onclick = () => this.#zoom(ZOOM_STEP);
    byId('zoom-out').onclick = () => this.#zoom(1 / ZOOM_STEP);
    byId('fit').onclick = () => app.camera.fit();
    // After a click, Space should play and not press that button again.
    byId('zoom').onmousedown = event => event.preventDefault();
    this.#bindKeys();
    releasePointedControls();
  }

  show({ recording, tick }) {
    const { player } = this.app;
    const total = recording.seconds(recording.lastTick).toFixed(2);
    setText(byId('play'), player.isPlaying ? 'Pause' : 'Play');
    setText(byId('clock'), `${recording.seconds(tick).toFixed(2)} / ${total} s`);
    byId('clock').style.minWidth = `${2 * total.length + 3}ch`;
    byId('scrub').value = tick;
    byId('scrub').ariaValueText = `${recording.seconds(tick).toFixed(2)} seconds`;
  }

  #bindTransport() {
    const { player, recording } = this.app;
    byId('play').onclick = () => player.toggle();
    const scrub = Object.assign(byId('scrub'), { min: recording.firstTick, max: recording.lastTick });
    scrub.oninput = () => player.seek(scrub.valueAsNumber);
    for (const speed of speedsFor(recording.seconds(recording.lastTick - recording.firstTick))) {
      byId('speed').add(new Option(`${formatNumber(speed)}×`, speed, false, speed === player.speed));
    }
    byId('speed').onchange = () => this.#shiftSpeed(0);
  }

  #shiftSpeed(places) {
    const list = byId('speed');
    list.selectedIndex = clamp(list.selectedIndex + places, 0, list.length - 1);
    this.app.player.speed = Number(list.value);
  }

  /** Zooms on the selected cell, or else on the middle. */
  #zoom(factor) {
    const { camera, scene } = this.app;
    const centre = scene?.selected ?? camera;
    camera.zoom(factor, camera.screenX(centre.x), camera.screenY(centre.y));
  }

  #bindKeys() {
    const actions = this.#keyActions();
    addEventListener('keydown', event => {
      const action = actions.get(event.key.toLowerCase());
      const isBrowserShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      if (!action || isBrowserShortcut || isControlsOwnKey(event)) return;
      event.preventDefault();
      action();
    });
  }

  #keyActions() {
    const { player, camera, recording, inspector, chooser, milestones } = this.app;
    return new Map([
      [' ', () => player.toggle()],
      ['arrowleft', () => player.skip(-1)],
      ['arrowright', () => player.skip(1)],
      [',', () => player.stepFrame(-1)],
      ['.', () => player.stepFrame(1)],
      ['home', () => player.seek(recording.firstTick)],
      ['end', () => player.seek(recording.lastTick)],
      ['[', () => this.#shiftSpeed(-1)],
      [']', () => this.#shiftSpeed(1)],
      ['+', () => this.#zoom(ZOOM_STEP)],
      ['=', () => this.#zoom(ZOOM_STEP)],
      ['-', () => this.#zoom(1 / ZOOM_STEP)],
      ['f', () => camera.fit()],
      ['w', () => camera.pan(0, PAN_PIXELS)],
      ['a', () => camera.pan(PAN_PIXELS, 0)],
      ['s', () => camera.pan(0, -PAN_PIXELS)],
      ['d', () => camera.pan(-PAN_PIXELS, 0)],
      ['p', () => milestones.step(-1)],
      ['n', () => milestones.step(1)],
      ['c', () => chooser.selectMiddle()],
      ['j', () => chooser.step(-1)],
      ['k', () => chooser.step(1)],
      ['escape', () => inspector.select(null)],
    ]);
  }
}
