// The words for an ending that a rule or a team brought about.

/**
 * @param {Outcome} outcome
 * @returns {string | undefined} nothing for any other ending
 */
function describeRuleOrTeamEnding({ reason, ending, winners }) {
  if (reason === 'rule') return ending ? `A rule ended the run (${ending})` : 'A rule ended the run';
  if (winners.length > 1 && reason === 'last_colony') return 'One team was left';
  if (winners.length > 1 && reason === 'objectives') return 'One team held most of the objectives';
  return undefined;
}

/**
 * @param {Header} header of a run that is no tie
 * @returns {string} a colony, or a team and its colonies
 */
function nameWinners({ outcome: { winners }, colonies, rosters }) {
  const names = winners.map(index => colonies[index].name).join(', ');
  return winners.length > 1 ? `team ${rosters[rosters.length - 1][winners[0]]} (${names})` : names;
}
