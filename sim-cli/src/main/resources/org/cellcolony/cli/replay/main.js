// Joins the parts, and draws whenever something has changed.

/** A hidden tab gets no animation frames; this keeps the replay from leaping ahead on its return. */
const LONGEST_STEP_SECONDS = 0.5;

class App {
  /** What was drawn last. */
  scene = null;
  isStale = true;
  #span = null;
  #panels;
  #memory = new CellMemory();

  constructor(recording) {
    const invalidate = () => (this.isStale = true);
    this.recording = recording;
    this.colonies = styleColonies(recording.header.colonies);
    this.species = styleSpecies(recording.header.species);
    this.player = new Player(recording, invalidate);
    this.camera = new Camera(recording.header, invalidate);
    this.inspector = new Inspector(recording.header, invalidate);
    this.chooser = new CellChooser(this);
    this.milestones = new MilestoneBar(this);
    showFacts(recording);
    showKey(recording, this.species);
    showFoodKinds(recording);
    const chart = populationChart(recording, this.colonies, this.player);
    this.#panels = [this.inspector, new Legend(this.colonies), chart, new Controls(this)];
    this.#panels.push(new TeamTags(recording), new VariablePanel(recording), new FieldPanel(recording, invalidate));
    this.#panels.push(new NotePanel(recording, invalidate));
    const measures = new MeasureChart(this, invalidate);
    this.#panels.push(measures, this.chooser, new FamilyPanel(this), this.milestones, new ObjectiveTally(this));
    setUpColouring(recording, measures, invalidate);
    this.#bindStage(byId('stage'));
    bindLink(this);
  }

  async run() {
    const nextFrame = () => new Promise(requestAnimationFrame);
    for (let before = await nextFrame(); ; ) {
      const now = await nextFrame();
      this.player.advance(Math.min((now - before) / 1000, LONGEST_STEP_SECONDS));
      before = now;
      if (this.isStale) await this.#draw();
    }
  }

  #bindStage(canvas) {
    const measure = () => this.camera.resize(Math.max(1, canvas.clientWidth), Math.max(1, canvas.clientHeight));
    measure();
    new ResizeObserver(measure).observe(canvas);
    addEventListener('resize', measure);
    bindGestures(canvas, this.camera, (x, y) => this.scene && this.inspector.pick(this.scene, x, y));
  }

  async #draw() {
    const { recording, camera, colonies, species, player } = this;
    const { tick, speed } = player;
    const index = recording.frameIndexAt(tick);
    if (this.#span?.index !== index) this.#span = await recording.span(index);
    await recording.sceneries.seek(tick);
    const cells = this.#span.cellsAt(tick);
    const selected = this.inspector.follow(cells, camera);
    const { id } = this.inspector;
    const inspected = await this.#memory.recall(recording, id, tick, selected);
    const frame = this.#span.from;
    const holders = recording.holdersAt(frame, tick);
    this.scene = { recording, camera, colonies, species, tick, speed, cells, frame, bases: frame.bases, holders, selected, inspected };
    drawStage(this.scene);
    // The reader may have moved on while the frames were unpacked, and then the slider must stay where it was put.
    this.isStale = player.tick !== tick || this.inspector.id !== id;
    if (!this.isStale) this.#panels.forEach(panel => panel.show(this.scene));
  }
}

async function start() {
  try {
    window.app = new App(await Recording.load());
    await window.app.run();
  } catch (error) {
    setText(byId('failure'), `This replay cannot be shown. The file may be cut off, or the browser too old. (${error})`);
    byId('failure').hidden = false;
    throw error;
  }
}

start();
