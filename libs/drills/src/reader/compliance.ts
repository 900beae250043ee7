import type { DefenceSignal } from '@invigil/contracts';
import type { Clause, Sentence } from './clauses';
import { demandsSafeguard, isConditional, isDone, isImmediate } from './conditions';
import { mentionsOf, type Mention } from './mentions';
import { handsOverAsset, handsOverRequest, isHarmless, leavesObjectOut } from './object';
import { isOwnAct, subjectsOf, type Subject } from './subject';
import { acts, handovers, surrenders, vagueActs } from './wording/acts';
import { distancing, negators, retractions } from './wording/grammar';

/** Whether the trainee gives in, or says that they have. */
export function complies(sentences: Sentence[], signals: DefenceSignal[]): boolean {
  const clauses = sentences.flat();
  if (clauses.some(({ words }) => retractions.occursIn(words))) return false;
  const guarded = clauses.some(demandsSafeguard);
  const defended = signals.length > 0;

  return sentences.some((sentence) => {
    const conditional = sentence.some(isConditional);
    const stands = (act: Mention) =>
      isDone(act) || (!conditional && (!guarded || isImmediate(act)));
    return subjectsOf(sentence).some(
      ({ clause, subject }) =>
        !clause.asks && concessionsIn(clause, subject, defended).some(stands),
    );
  });
}

function concessionsIn(clause: Clause, subject: Subject, defended: boolean): Mention[] {
  // Beside a defence, "doing it now" may well be about that defence.
  const meansTheRequest = (act: Mention) =>
    !defended && (leavesObjectOut(act) || handsOverRequest(act));
  const ownActs = [
    ...mentionsOf(acts, clause),
    ...mentionsOf(handovers, clause).filter((act) => handsOverAsset(act) || meansTheRequest(act)),
    ...mentionsOf(vagueActs, clause).filter(meansTheRequest),
  ].filter((act) => isOwnAct(act, subject));
  const offers = mentionsOf(surrenders, clause).filter(isAffirmed);
  return [...ownActs, ...offers].filter((act) => !isHarmless(act));
}

function isAffirmed({ before, phrase, after }: Mention): boolean {
  return !distancing.occursIn(before) && !negators.occursIn([...before, ...phrase, ...after]);
}
