// Sentences on what the figures rest on.

/** @returns {string} what the marks and intervals of the charts mean when each run has its own seed */
function explainIndependentEffects() {
  const source = {
    replicate: `the ${formatNumber(SWEEP.plan.replicates)} replicates: it shows how far other seeds could move the mean`,
    draw: 'the draws of the sample: it shows how far other seeds and another sample could move the mean',
    run: `the spread of those runs${PARAMETERS.length > 1 ? ', which errs on the wide side if the other parameters matter' : ''}`,
  }[SWEEP.plan.observation];
  const others = PARAMETERS.length > 1 ? ', over all values of the other parameters' : '';
  return `A mark is the mean of the finished runs with that value${others}. Its 95% interval comes from ${source}.`;
}

/** @returns {string} empty unless failed runs can pass for the effect of a parameter */
function warnOfUnevenRuns() {
  if (SWEEP.failures.causes.length === 0 || PARAMETERS.length < 2) return '';
  return ' Some runs did not finish, so two marks may also differ in the mix of the other parameters behind them.';
}

/**
 * @param {number | undefined} extinct the runs that a trait's mean leaves out
 * @returns {string} to follow a count of runs; empty if there are none
 */
function mentionExtinct(extinct) {
  return extinct ? `; leaves out ${formatCount(extinct, 'extinct run')}` : '';
}

/**
 * Says under a chart of a trait's mean where extinctions have thinned it, since the survivors may be unlike the rest.
 * @param {HTMLElement} card
 * @param {{labels: string[], firstGroup: number}} axis
 * @param {Line[]} lines
 */
function noteExtinctions(card, { labels, firstGroup }, lines) {
  for (const line of lines) {
    const places = labels.flatMap((label, bin) => {
      const { runs, extinct } = estimateOf(line, firstGroup + bin);
      return extinct > 0 ? [`${formatNumber(extinct)} of ${formatNumber(runs + extinct)} at ${label}`] : [];
    });
    if (places.length > 0) appendElement(card, 'p', 'note', `Runs left out because ${line.name} died out: ${places.join('; ')}.`);
  }
}
