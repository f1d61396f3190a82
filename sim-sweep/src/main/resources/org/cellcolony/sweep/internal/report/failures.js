// The runs that did not finish, by their cause.

function showFailures() {
  const { causes, others } = SWEEP.failures;
  const list = byId('messages');
  list.hidden = causes.length === 0;
  for (const { status, count, text, runs, where } of causes) {
    const item = appendElement(list, 'li');
    appendElement(item, 'b', '', `${formatCount(count, 'run')} ${STATUS_WORDS[status]}`);
    item.append(text);
    const named = `${count === 1 ? 'Run' : 'Runs'} ${runs.join(', ')}${count > runs.length ? ' and others' : ''}.`;
    const place = count > 1 && where.length > 0 ? ` In all of them, ${where.join(', and ')}.` : '';
    appendElement(item, 'p', 'interval', named + place);
  }
  if (others > 0) appendElement(list, 'li', '', `${formatCount(others, 'run')} had other causes.`);
  const advice = 'A message is that of the first run named; runs.csv has every one. The charts count only the runs that finished.';
  appendElement(list, 'li', 'note', advice);
}
