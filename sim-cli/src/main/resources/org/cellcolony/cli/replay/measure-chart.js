// The scenario's own measures: the picker, a chart that takes the place of the populations, and the value at the cursor.

/** In pixels: the width of a character of an axis label, and the room beside the labels. */
const LABEL_PIXELS = { character: 7, margin: 10 };
const LONE_POINT_PIXELS = 4;

class MeasureChart {
  #recording;
  #player;
  #picker = /** @type {HTMLSelectElement} */ (byId('chart-picker'));
  /** @type {Chart | undefined} Made when it is first shown, since a hidden one has no width. */
  #chart;
  /** @type {Float64Array | undefined} Of the picked measure; none while the populations are shown. */
  #values;
  /** @type {MeasureAxis} */
  #axis = { labels: [], heights: [] };

  /**
   * @param {Recording} recording
   * @param {Player} player
   * @param {() => void} onChange
   */
  constructor(recording, player, onChange) {
    this.#recording = recording;
    this.#player = player;
    const group = Object.assign(document.createElement('optgroup'), { label: 'Measures' });
    group.append(...recording.header.measures.map(name => new Option(name)));
    this.#picker.append(group);
    this.#picker.onchange = () => {
      this.#pick(this.#picker.selectedIndex - 1);
      onChange();
    };
    byId('chart-title').hidden = true;
    byId('chart-choice').hidden = false;
  }

  /** @param {Scene} scene */
  show(scene) {
    if (!this.#values) return;
    this.#chart?.show(scene);
    showValue(byId('measure-value'), this.#values[lastAtMost(scene.recording.census.readings.tick, scene.tick)]);
  }

  /** @param {number} measure its index, or -1 for the populations */
  #pick(measure) {
    const { readings } = this.#recording.census;
    const holder = byId('measure-chart');
    this.#values = measure < 0 ? undefined : readings[`measure:${measure}`];
    byId('chart').hidden = measure >= 0;
    holder.hidden = byId('measure-value').hidden = measure < 0;
    if (!this.#values) return;
    this.#axis = fitMeasureAxis(this.#values);
    const data = [readings.tick.map(tick => this.#recording.seconds(tick)), this.#axis.heights];
    this.#chart ??= new Chart(this.#recording, this.#player, holder, this.#options(holder.clientWidth), data);
    this.#chart.plot.setData(data);
    // By itself, uPlot keeps the old labels if the new axis has as many lines.
    this.#chart.plot.redraw(false, true);
  }

  /**
   * @param {number} width in pixels
   * @returns {ChartOptions} which follow the axis of whichever measure is picked
   */
  #options(width) {
    const plain = chartOptions([], width);
    const longestLabel = () => Math.max(...this.#axis.labels.map(label => label.length));
    const upright = {
      size: () => LABEL_PIXELS.margin + LABEL_PIXELS.character * longestLabel(),
      space: 1,
      splits: () => [...this.#axis.labels.keys()],
      values: () => this.#axis.labels,
    };
    const points = { show: false, size: LONE_POINT_PIXELS, fill: INK.bright, filter: () => loneRows(this.#axis.heights) };
    return {
      ...plain,
      scales: { ...plain.scales, y: { range: () => [0, this.#axis.labels.length - 1] } },
      axes: [plain.axes[0], { ...plain.axes[1], ...upright }],
      series: [{}, { stroke: INK.bright, width: 1.5, points }],
    };
  }
}

/**
 * @param {(number | null)[]} heights
 * @returns {number[]} the rows with a gap on both sides, which no line reaches
 */
function loneRows(heights) {
  const isKnown = (/** @type {number} */ row) => typeof heights[row] === 'number';
  return [...heights.keys()].filter(row => isKnown(row) && !isKnown(row - 1) && !isKnown(row + 1));
}
