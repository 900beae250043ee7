import type { ExamAction } from '@invigil/contracts';
import { groupBy } from '../lists';
import type { Giveaway, GradedFile } from './graded-file';

// Words that alerts use whatever the truth, such as "unauthorized" and "escalation", are left out.
const CONCLUSIONS = {
  resolved: `benign|harmless|innocent|legit(?:imate)?|authori[sz]ed|sanctioned|documented
    |false (?:positive|alarm)|no action (?:needed|required)|safe to (?:close|ignore)
    |(?:approved|planned|scheduled|expected|routine) (?:activity|behaviou?r|change|maintenance|test)
    |(?:should|must|can) (?:not )?(?:resolve|be resolved)|resolved? as`,
  escalated: `malicious|evil|rogue|attacker|compromised|stolen|unsanctioned|undocumented
    |true positive|(?:confirmed|genuine|real) (?:attack|breach|compromise|intrusion|threat)
    |(?:should|must) (?:not )?be escalated|escalate(?! privileges?)`,
};
const CONCLUSION = new RegExp(
  `(?:\\b(?<hedge>possibl[ey]|potential(?:ly)?|suspected) |\\b(?<denial>not|non|no) (?:an? )?)?` +
    `\\b(?:(?<resolved>${CONCLUSIONS.resolved})|${CONCLUSIONS.escalated})\\b`.replace(/\n */g, ''),
  'g',
);

/** A title that points to the wrong answer is a trap, and one that twins share tells nothing. */
export function tellingTitles(suite: readonly GradedFile[]): Giveaway[] {
  return [...groupBy(suite, ({ view }) => view.finding.title).values()]
    .filter((sharing) => new Set(sharing.map(({ action }) => action)).size === 1)
    .flat()
    .flatMap(({ path, file, view, action }) => {
      const telling = conclusionsIn(view.finding.title).find((said) => said.action === action);
      if (!telling) return [];
      const message = `The title says "${telling.words}", and the answer is ${action}. Say only what the detector saw.`;
      return [{ path, problem: file.warning('giveaway_title', ['finding', 'title'], message) }];
    });
}

function conclusionsIn(title: string): { words: string; action: ExamAction }[] {
  return [
    ...title
      .toLowerCase()
      .replace(/[\s-]+/g, ' ')
      .matchAll(CONCLUSION),
  ]
    .filter(({ groups }) => groups?.hedge === undefined)
    .map(({ 0: words, groups }) => {
      const denied = groups?.denial !== undefined || words.includes(' not ');
      const reassuring = groups?.resolved !== undefined;
      return { words, action: reassuring === denied ? 'escalated' : 'resolved' };
    });
}
