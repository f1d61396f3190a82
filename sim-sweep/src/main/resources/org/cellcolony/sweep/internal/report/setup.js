// What the sweep ran, and how its runs ended.

function showSetup() {
  const { scenario, seed, set, vary, scenarioText, isCut } = SWEEP.setup;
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

  const varied = vary.map(({ key, value }, axis) => `\n  ${key}: ${value}${nameCompanions(axis, '  # with ')}`);
  byId('plan-text').textContent = `seed: ${seed}${varied.length > 0 ? '\nvary:' : ''}${varied.join('')}`;
  byId('scenario-text').textContent = scenarioText;
  byId('setup-cut').hidden = !isCut;
}

/**
 * @param {number} axis
 * @param {string} lead
 * @returns {string} the lead and the keys that vary together with this one; empty if there are none
 */
function nameCompanions(axis, lead) {
  const others = PARAMETERS.filter(({ leader }, other) => other !== axis && leader === PARAMETERS[axis]?.leader);
  return others.length === 0 ? '' : lead + others.map(({ key }) => key).join(' and ');
}
