// Puts the page together.

function showQuantity() {
  const quantity = QUANTITIES[byId('measure').selectedIndex];
  const overall = byId('overall');
  overall.replaceChildren();
  appendElement(overall, 'li', 'interval', 'Over all runs:');
  for (const line of quantity.lines) {
    const item = appendElement(overall, 'li');
    appendName(item, line);
    appendEstimate(item, estimateOf(line, ALL_RUNS), quantity.format);
    const leftOut = mentionExtinct(estimateOf(line, ALL_RUNS).extinct);
    if (leftOut) appendElement(item, 'span', 'interval', leftOut);
  }
  showEffects(quantity);
  showHeat(quantity);
  showDifferences(quantity);
  showSensitivity(quantity);
}

function showCharts() {
  byId('charts').hidden = false;
  fillSelect(byId('measure'), QUANTITIES.map(quantity => quantity.title));
  byId('measure').value = QUANTITIES.indexOf(quantityOf('wins') ?? QUANTITIES.find(quantity => quantity.key.startsWith('measure.')) ?? quantityOf('population'));
  byId('measure').onchange = () => {
    showQuantity();
    followInBands(QUANTITIES[byId('measure').selectedIndex]);
  };
  setUpHeat(showQuantity);
  setUpWins();
  setUpBands();
  setUpDifferences(showQuantity);
  setUpSensitivity(showQuantity);
  byId('measure').onchange();
}

showHeader();
if (SWEEP.troubles.counts.ok > 0) showCharts();
else byId('nothing').hidden = false;
