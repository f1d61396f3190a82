// The chart's picker, a chart that takes the place of the populations, and its values at the cursor.

/** In pixels: the width of a character of an axis label, and the room beside the labels. */
const LABEL_PIXELS = { character: 7, margin: 10 };
const LONE_POINT_PIXELS = 4;

class MeasureChart {
  #app;
  #picker = /** @type {HTMLSelectElement} */ (byId('chart-picker'));
  #all;
  /** In the legend, one for each colony. */
  #colonyValues;
  /** @type {Map<HTMLElement, Chart>} By their holders. Each is made when it is first shown, since a hidden one has no width. */
  #charts = new Map();
  /** @type {Series | undefined} None while the populations are shown. */
  #series;
  /** @type {string[]} */
  #labels = [];
  /** @type {(number | null)[][]} By line. */
  #heights = [];

  /**
   * @param {ReplayApp} app whose legend has its rows
   * @param {() => void} onChange
   */
  constructor(app, onChange) {
    this.#app = app;
    this.#all = listSeries(app.recording);
    appendOptionGroups(this.#picker, this.#all);
    this.#picker.onchange = () => {
      this.#pick(this.#all[this.#picker.selectedIndex - 1]);
      onChange();
    };
    this.#colonyValues = [...byId('legend').children].map(row => appendElement(/** @type {HTMLElement} */ (row), 'span', 'colony-value'));
  }

  /** @param {string} name of a trait or a variable; it shows that one's mean, or else a measure of its name, if there is one */
  follow(name) {
    const mean = this.#all.findIndex(({ meanOf }) => meanOf === name);
    const index = mean >= 0 ? mean : this.#app.recording.header.measures.indexOf(name);
    if (index < 0) return;
    this.#picker.selectedIndex = index + 1;
    this.#pick(this.#all[index]);
  }

  /** @param {Scene} scene */
  show(scene) {
    if (!this.#series) return;
    const { ticks, lines, isOfColonies } = this.#series;
    this.#charts.forEach(chart => chart.show(scene));
    const values = lines.map(line => line[lastAtMost(ticks, scene.tick)]);
    if (isOfColonies) values.forEach((value, colony) => showValue(this.#colonyValues[colony], value, 'none'));
    else showValue(byId('measure-value'), values[0]);
  }

  /** @param {Series | undefined} series */
  #pick(series) {
    const { recording, player, colonies } = this.#app;
    this.#series = series;
    byId('chart').hidden = series !== undefined;
    byId('colony-chart').hidden = series?.isOfColonies !== true;
    byId('measure-chart').hidden = byId('measure-value').hidden = series?.isOfColonies !== false;
    byId('legend').classList.toggle('has-values', series?.isOfColonies === true);
    if (!series) return;
    const { ticks, lines, isOfColonies } = series;
    const { labels, heights } = fitMeasureAxis(Float64Array.from(lines.flatMap(line => [...line])));
    this.#labels = labels;
    this.#heights = lines.map((_, line) => heights.slice(line * ticks.length, (line + 1) * ticks.length));
    const data = [ticks.map(tick => recording.seconds(tick)), ...this.#heights];
    const holder = byId(isOfColonies ? 'colony-chart' : 'measure-chart');
    const styles = isOfColonies ? colonies : [{ colour: INK.bright, dash: [] }];
    const chart = this.#charts.get(holder) ?? new Chart(recording, player, holder, this.#options(styles, holder.clientWidth), data);
    this.#charts.set(holder, chart);
    chart.plot.setData(data);
    // By itself, uPlot keeps the old labels if the new axis has as many lines.
    chart.plot.redraw(false, true);
  }

  /**
   * @param {{colour: string, dash: number[]}[]} styles of its lines
   * @param {number} width in pixels
   * @returns {ChartOptions} which follow the axis of whichever series is picked
   */
  #options(styles, width) {
    const plain = chartOptions(styles, width);
    const longestLabel = () => Math.max(...this.#labels.map(label => label.length));
    const upright = {
      size: () => LABEL_PIXELS.margin + LABEL_PIXELS.character * longestLabel(),
      space: 1,
      splits: () => [...this.#labels.keys()],
      values: () => this.#labels,
    };
    const lines = styles.map(({ colour }, line) => ({
      ...plain.series[line + 1],
      points: { show: false, size: LONE_POINT_PIXELS, fill: colour, filter: () => loneRows(this.#heights[line] ?? []) },
    }));
    return {
      ...plain,
      scales: { ...plain.scales, y: { range: () => [0, this.#labels.length - 1] } },
      axes: [plain.axes[0], { ...plain.axes[1], ...upright }],
      series: [{}, ...lines],
    };
  }
}

/**
 * @param {HTMLSelectElement} picker
 * @param {{group: string, name: string}[]} choices with those of a group side by side
 */
function appendOptionGroups(picker, choices) {
  for (const label of new Set(choices.map(({ group }) => group))) {
    const options = choices.filter(({ group }) => group === label).map(({ name }) => new Option(name));
    Object.assign(appendElement(picker, 'optgroup'), { label }).append(...options);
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
