// The size of the sweep, and the runs that did not finish.

const STATUS_WORDS = { ok: 'finished', failed: 'failed', invalid: 'invalid', timeout: 'timed out' };
const SAMPLE_WORDS = { '': '', lhs: ' (Latin hypercube)', random: ' (random sample)', sobol: ' (Saltelli\'s scheme)' };

function showHeader() {
  const { plan, troubles } = SWEEP;
  if (plan.name !== '') {
    byId('name').textContent = plan.name;
    document.title = `${plan.name} · ${document.title}`;
  }
  byId('size').textContent =
    `${formatCount(plan.points, 'point')}${SAMPLE_WORDS[plan.sample]} × ${formatCount(plan.replicates, 'replicate')}` +
    ` = ${formatCount(plan.points * plan.replicates, 'run')}`;
  for (const [status, count] of Object.entries(troubles.counts)) {
    appendElement(byId('counts'), 'span', status === 'ok' ? '' : 'trouble', `${formatNumber(count)} ${STATUS_WORDS[status]}`);
  }
  showMixedRules(Object.entries(troubles.rules));
  showSetup();
  showFailures();
  showLeftOut(plan);
}

function showMixedRules(versions) {
  if (versions.length > 1) {
    const parts = versions.map(([version, count]) => `${formatCount(count, 'run')} of version ${version}`);
    appendElement(byId('counts'), 'span', 'trouble', `Mixed rules: ${parts.join(', ')}`);
  }
}

function showLeftOut(plan) {
  const parts = [
    [COLONIES.length, plan.colonies, 'colonies'],
    [PARAMETERS.length, plan.axes, 'parameters'],
  ]
    .filter(([shown, all]) => shown < all)
    .map(([shown, all, things]) => `the first ${shown} of ${formatNumber(all)} ${things}`);
  byId('left-out').hidden = parts.length === 0;
  byId('left-out').textContent = `The charts show ${parts.join(' and ')}. summary.csv has them all.`;
}
