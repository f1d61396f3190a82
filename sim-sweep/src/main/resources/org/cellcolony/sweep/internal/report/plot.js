// What the uPlot charts share.

const AXIS_INK = '#5a6475';

function plotAxis(options) {
  return {
    stroke: AXIS_INK,
    font: '12px system-ui, sans-serif',
    grid: { stroke: '#e9ecf0', width: 1 },
    ticks: { show: false },
    values: (_, values) => values.map(TICK_NUMBERS.format),
    ...options,
  };
}

/** In CSS pixels, about enough for the longest of some labels. */
const widthOfLabels = labels => 7 * Math.max(0, ...(labels ?? []).map(label => label.length));
const fitLabels = (_, labels) => 16 + widthOfLabels(labels);

/** Adds a chart that follows its holder's width, and gives the function that removes it. */
function addPlot(holder, height, options, data, describe, name) {
  const setCursor = ({ cursor: { idx, left, top }, over }) => {
    if (idx === null || left < 0) return hideTip();
    const box = over.getBoundingClientRect();
    return showTip(box.left + left, box.top + top, ...describe(idx));
  };
  const plot = new uPlot(
    {
      width: holder.clientWidth,
      height,
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
      ...options,
      hooks: { ...options.hooks, setCursor: [setCursor] },
    },
    data,
    holder,
  );
  bindPlotKeys(holder, plot, name);
  const observer = new ResizeObserver(() => plot.setSize({ width: holder.clientWidth, height }));
  observer.observe(holder);
  return () => {
    observer.disconnect();
    plot.destroy();
  };
}
