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
  }
  showEffects(quantity);
  showHeat(quantity);
}

function showCharts() {
  byId('charts').hidden = false;
  fillSelect(byId('measure'), QUANTITIES.map(quantity => quantity.title));
  byId('measure').value = QUANTITIES.indexOf(quantityOf(COLONIES.length > 1 ? 'wins' : 'population'));
  byId('measure').onchange = showQuantity;
  setUpHeat(showQuantity);
  setUpWins();
  setUpBands();
  showQuantity();
}

showHeader();
if (SWEEP.troubles.counts.ok > 0) showCharts();
else byId('nothing').hidden = false;
