// The populations over time, with a cursor at the replay's time. A click or a drag goes to a time.

const CHART_HEIGHT = 150;
const SHORT_NUMBERS = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

class Chart {
  #cursor;

  constructor(recording, player, holder, options, data) {
    const plot = (this.plot = new uPlot(options, data, holder));
    new ResizeObserver(() => plot.setSize({ width: holder.clientWidth, height: CHART_HEIGHT })).observe(holder);
    this.#cursor = appendElement(plot.over, 'div', 'time-cursor');
    const seek = event => {
      const part = event.offsetX / plot.over.clientWidth;
      player.seek(Math.round(recording.firstTick + part * (recording.lastTick - recording.firstTick)));
    };
    // A finger that comes down may be about to scroll, so only its tap counts.
    plot.over.onclick = seek;
    plot.over.onpointerdown = event => {
      if (event.pointerType === 'touch') return;
      plot.over.setPointerCapture(event.pointerId);
      seek(event);
    };
    plot.over.onpointermove = event => {
      if (event.pointerType !== 'touch' && plot.over.hasPointerCapture(event.pointerId)) seek(event);
    };
  }

  show({ recording: { firstTick, lastTick }, tick }) {
    this.#cursor.style.left = `${(100 * (tick - firstTick)) / Math.max(1, lastTick - firstTick)}%`;
  }
}

function populationChart(recording, colonies, player) {
  const { totals, populations } = recording.census;
  const holder = byId('chart');
  const data = [totals.tick.map(tick => recording.seconds(tick)), ...colonies.map((_, index) => populations[index])];
  return new Chart(recording, player, holder, chartOptions(colonies, holder.clientWidth), data);
}

function chartOptions(colonies, width) {
  const axis = (size, unit) => ({
    size,
    stroke: INK.dim,
    font: '11px system-ui, sans-serif',
    grid: { stroke: '#232b38', width: 1 },
    ticks: { show: false },
    values: (_, values) => values.map(value => SHORT_NUMBERS.format(value) + unit),
  });
  const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7].flatMap(power => [power, 2 * power, 5 * power]);
  return {
    width,
    height: CHART_HEIGHT,
    padding: [8, 18, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range: (_, least, most) => [0, Math.max(1, most) * 1.05] } },
    axes: [axis(24, ' s'), { ...axis(42, ''), space: 24, incrs: wholeSteps }],
    series: [{}, ...colonies.map(({ colour, dash }) => ({ stroke: colour, dash, width: 1.5, points: { show: false } }))],
  };
}
