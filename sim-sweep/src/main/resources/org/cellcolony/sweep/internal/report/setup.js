// What the sweep ran, and how its runs ended.

function showSetup() {
  const { scenario, seed, set, vary, together, scenarioText, isCut } = SWEEP.setup;
  const line = byId('ran');
  line.append(scenario === '' ? 'A scenario with no name' : 'Scenario ');
  if (scenario !== '') appendElement(line, 'code', '', scenario);
  set.forEach(({ key, value }, index) => {
    line.append(index === 0 ? ', with ' : ', ');
    appendElement(line, 'code', '', `${key}: ${value}`);
  });
  line.append(SWEEP.plan.hasPairedSeeds ? '. All points of a replicate share its seed.' : '. Each run has a seed of its own.');
  const endings = Object.entries(SWEEP.troubles.stopReasons).map(([reason, count]) => `${formatNumber(count)} ${STOP_WORDS[reason]}`);
  byId('endings').textContent = endings.length === 0 ? '' : `Runs ended: ${endings.join(', ')}.`;

  const varied = vary.map(({ key, value }) => `\n  ${key}: ${value}`);
  byId('plan-text').textContent = `seed: ${seed}${varied.length > 0 ? '\nvary:' : ''}${varied.join('')}${together && `\ntogether: ${together}`}`;
  byId('scenario-text').textContent = scenarioText;
  byId('setup-cut').hidden = !isCut;
}
