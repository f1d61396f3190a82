// The chosen quantity against two parameters, as a table of coloured cells.

/** Stops of the viridis scale, whose lightness rises evenly for every kind of colour vision. */
const HEAT_STOPS = [[68, 1, 84], [65, 68, 135], [42, 120, 142], [34, 168, 132], [122, 209, 81], [253, 231, 37]];
const MOST_NUMBERED_BINS = 12;

function heatColour(part) {
  const place = part * (HEAT_STOPS.length - 1);
  const stop = Math.min(Math.floor(place), HEAT_STOPS.length - 2);
  return `rgb(${HEAT_STOPS[stop].map((from, channel) => Math.round(from + (place - stop) * (HEAT_STOPS[stop + 1][channel] - from)))})`;
}

function setUpHeat(redraw) {
  const apart = PARAMETERS.findIndex(parameter => parameter.leader !== 0);
  byId('heat-section').hidden = apart < 0;
  byId('heat-ramp').style.background = `linear-gradient(to right, ${HEAT_STOPS.map(stop => `rgb(${stop})`)})`;
  byId('heat-colony').onchange = redraw;
  const pickers = [byId('heat-across'), byId('heat-up')];
  const picked = [0, apart];
  pickers.forEach((picker, side) => {
    fillSelect(picker, PARAMETERS.map(parameter => parameter.key));
    picker.value = picked[side];
    picker.onchange = () => {
      // Picking the parameter of the other side swaps the two.
      if (picker.selectedIndex === picked[1 - side]) pickers[1 - side].value = picked[1 - side] = picked[side];
      picked[side] = picker.selectedIndex;
      redraw();
    };
  });
}

function showHeat(quantity) {
  if (byId('heat-section').hidden) return;
  const line = pickLine('heat-colony', quantity.lines);
  byId('heat-title').textContent = `${quantity.title}${line.name && ` of ${line.name}`} against two parameters`;
  const [across, up] = ['heat-across', 'heat-up'].map(id => byId(id).selectedIndex);
  const [columns, rows] = [across, up].map(axis => SWEEP.heat.axes[axis].labels);
  const pair = SWEEP.heat.pairs.find(({ first, second }) => first === Math.min(across, up) && second === Math.max(across, up));
  const means = pair.means[line.index];
  const [least, most] = quantity.isShare ? [0, 1] : extent(means);
  byId('heat-low').textContent = quantity.format(least);
  byId('heat-high').textContent = quantity.format(most);

  const table = byId('heat');
  const isDense = Math.max(columns.length, rows.length) > MOST_NUMBERED_BINS;
  table.replaceChildren();
  table.classList.toggle('dense', isDense);
  byId('heat-section').classList.toggle('wide', columns.length > MOST_NUMBERED_BINS);
  table.classList.toggle('upright', columns.length * (widthOfLabels(columns) + 6) > table.parentElement.clientWidth - 80);
  const body = table.createTBody();
  rows.forEach((rowLabel, y) => {
    const row = body.insertRow(0);
    appendHeading(row, rowLabel, 'row');
    columns.forEach((columnLabel, x) => {
      const at = across < up ? x * rows.length + y : y * columns.length + x;
      const text = means[at] === null ? 'no value' : quantity.format(means[at]);
      const cell = appendElement(row, 'td', means[at] === null ? 'empty' : '', isDense || means[at] === null ? '' : text);
      if (means[at] !== null) paintHeat(cell, most > least ? (means[at] - least) / (most - least) : 0.5);
      cell.style.width = `${99 / columns.length}%`;
      cell.ariaLabel = text;
      const extinct = pair.extinct[line.index]?.[at] ?? 0;
      cell.onmouseleave = hideTip;
      cell.onmousemove = event =>
        showTip(event.clientX, event.clientY, `${text} (${formatCount(pair.runs[at] - extinct, 'run')}${mentionExtinct(extinct)})`, tip => {
          appendElement(tip, 'p', '', `${PARAMETERS[across].key} ${columnLabel}`);
          appendElement(tip, 'p', '', `${PARAMETERS[up].key} ${rowLabel}`);
        });
    });
  });
  const foot = table.createTFoot().insertRow();
  ['', ...columns].forEach(label => appendHeading(foot, label, 'col'));
  bindHeatKeys(table);
}

function paintHeat(cell, part) {
  cell.style.background = heatColour(part);
  cell.style.color = part < 0.47 ? 'white' : 'black';
}
