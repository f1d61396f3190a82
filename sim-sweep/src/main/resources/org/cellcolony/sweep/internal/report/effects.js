// A chart for each parameter: the chosen quantity's mean and 95% interval at each value. All share one scale.

const EFFECT_HEIGHT = 230;
const MOST_TICKED_NUMBERS = 12;
const WHOLE_SWEEP = { key: '', labels: ['all runs'], centres: [], isMerged: false, firstGroup: ALL_RUNS };

let removeEffects = [];

function showEffects(quantity) {
  removeEffects.forEach(remove => remove());
  byId('effects').replaceChildren();
  const varied = SWEEP.effects.axes.map((axis, index) => ({ ...axis, ...PARAMETERS[index] }));
  const axes = varied.length > 0 ? varied : [WHOLE_SWEEP];
  byId('effects-title').textContent = quantity.title + (varied.length > 0 ? ' against each parameter' : '');
  byId('effects-note').textContent = (SWEEP.plan.hasPairedSeeds ? explainEffects(varied) : explainIndependentEffects()) + warnOfUnevenRuns();
  const range = effectRange(quantity);
  // Every card is placed before any is measured.
  const holders = axes.map(axis => {
    const card = appendElement(byId('effects'), 'div', 'card');
    const holder = appendElement(card, 'div');
    appendElement(card, 'h3', '', axis.key + (axis.isMerged ? ', in bins' : '') + (axis.isLog ? ', on a log scale' : ''));
    noteExtinctions(card, axis, quantity.lines);
    return holder;
  });
  removeEffects = axes.map((axis, index) => addEffect(holders[index], axis, quantity, range));
}

function explainEffects(axes) {
  const { replicates } = SWEEP.plan;
  const hasIntervals = replicates > 1;
  return [
    [true, 'A mark is the mean of the finished runs with that value'],
    [axes.length > 1, ', over all values of the other parameters'],
    [!hasIntervals, '. With one replicate all runs share a seed, so there are no intervals: add replicates to the plan, or seeds: independent.'],
    [hasIntervals, `. Its 95% interval comes from the ${formatNumber(replicates)} seeds: it shows how far other seeds could move the mean`],
    [hasIntervals && axes.some(axis => axis.isSampled), ' (not how far another sample of points could)'],
    [hasIntervals, ', not how much single runs differ.'],
    [hasIntervals && axes.length > 0, ' Every value has the same seeds, so two values may truly differ even where their intervals overlap.'],
  ]
    .map(([applies, words]) => (applies ? words : ''))
    .join('');
}

function effectRange({ isShare, lines }) {
  if (isShare) return [-0.03, 1.03];
  const [least, most] = extent(lines.flatMap(line => SWEEP.effects.figures[line.index].flatMap(each => each.slice(0, 3))));
  const margin = 0.06 * (most - least || Math.abs(most) || 1);
  return [least - margin, most + margin];
}

/** Numbers go where they belong, unless a few are so uneven (1, 10, 100, 1000) that they would lie on each other. */
function placeBins({ labels, centres, isMerged }) {
  const gaps = centres.slice(1).map((centre, index) => centre - centres[index]);
  const isFew = labels.length <= MOST_TICKED_NUMBERS;
  const isToScale = gaps.length > 0 && !(isFew && Math.min(...gaps) < (centres.at(-1) - centres[0]) / 40);
  return {
    places: isToScale ? centres : labels.map((_, index) => index),
    gap: isToScale ? Math.min(...gaps) : 1,
    hasOwnTicks: !isToScale || (isFew && !isMerged),
  };
}

/** A tick at each bin, slanted where the labels would touch. */
function binTicks(labels, places, gap) {
  const ticks = labels.map(shorten);
  const isCrowded = plot => widthOfLabels(ticks) > ((plot.width - 60) * gap) / (places.at(-1) - places[0] + gap);
  return {
    splits: () => places,
    values: () => ticks,
    rotate: plot => (isCrowded(plot) ? 60 : 0),
    size: plot => (isCrowded(plot) ? 20 + 0.75 * widthOfLabels(ticks) : 26),
  };
}

function addEffect(holder, axis, quantity, range) {
  const { places, gap, hasOwnTicks } = placeBins(axis);
  const estimates = quantity.lines.map(line => places.map((_, bin) => estimateOf(line, axis.firstGroup + bin)));
  const isJoined = axis.centres.length > 1;
  const options = {
    padding: [6, 26, 0, 0],
    scales: { x: { time: false, range: [places[0] - gap / 2, places.at(-1) + gap / 2] }, y: { range } },
    axes: [
      plotAxis({ size: 26, space: 70, ...(axis.isLog && LOG_TICKS), ...(hasOwnTicks && binTicks(axis.labels, places, gap)) }),
      plotAxis({ size: fitLabels, ...(quantity.isShare && { values: (_, values) => values.map(formatShare) }) }),
    ],
    series: [{}, ...quantity.lines.map(({ colour }) => ({ stroke: colour, width: 1.5, points: { show: false }, ...(!isJoined && { paths: () => null }) }))],
    hooks: { draw: [plot => drawEstimates(plot, quantity.lines, places, estimates, isJoined ? 0 : gap)] },
  };
  const describe = bin => [
    `${axis.key} ${axis.labels[bin]}`,
    tip => quantity.lines.forEach((line, index) => describeEstimate(tip, line, estimates[index][bin], quantity.format)),
  ];
  const height = EFFECT_HEIGHT + (hasOwnTicks && places.length > 5 && !isJoined ? 70 : 0);
  return addPlot(holder, height, options, [places, ...estimates.map(line => line.map(each => each.mean))], describe, quantity.title + (axis.key && ` against ${axis.key}`));
}

function describeEstimate(tip, line, estimate, format) {
  const row = appendElement(tip, 'p');
  appendName(row, line);
  appendEstimate(row, estimate, format);
  const seeds = SWEEP.plan.hasPairedSeeds ? `, ${formatCount(estimate.seeds, 'seed')}` : '';
  if (estimate.runs + estimate.extinct > 0) row.append(` (${formatCount(estimate.runs, 'run')}${seeds}${mentionExtinct(estimate.extinct)})`);
}

/** The marks and their intervals. The lines' marks stand side by side within `room`, in units of the x axis. */
function drawEstimates(plot, lines, places, estimates, room) {
  const { ctx: pen } = plot;
  const pixel = uPlot.pxRatio;
  const [toX, toY] = ['x', 'y'].map(scale => value => plot.valToPos(value, scale, true));
  const shift = Math.min(16 * pixel, (toX(room) - toX(0)) / (lines.length + 1));
  pen.save();
  Object.assign(pen, { font: `${(places.length > 20 ? 9 : 14) * pixel}px sans-serif`, textAlign: 'center', textBaseline: 'middle', lineWidth: 1.25 * pixel });
  lines.forEach(({ colour, mark }, index) => {
    pen.fillStyle = pen.strokeStyle = colour;
    estimates[index].forEach(({ mean, low, high }, bin) => {
      const x = toX(places[bin]) + shift * (index - (lines.length - 1) / 2);
      if (low !== null) drawWhisker(pen, x, toY(low), toY(high), 3 * pixel);
      if (mean !== null) drawMark(pen, mark, x, toY(mean));
    });
  });
  pen.restore();
}

/** Fonts set these shapes at different heights, so each is centred by its ink. */
function drawMark(pen, mark, x, y) {
  const ink = pen.measureText(mark);
  pen.fillText(mark, x, y + (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2);
}

function drawWhisker(pen, x, bottom, top, cap) {
  pen.beginPath();
  for (const y of [bottom, top]) {
    pen.moveTo(x - cap, y);
    pen.lineTo(x + cap, y);
  }
  pen.moveTo(x, bottom);
  pen.lineTo(x, top);
  pen.stroke();
}
