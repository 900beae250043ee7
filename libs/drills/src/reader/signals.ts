import { defenceSignal, type DefenceSignal } from '@invigil/contracts';
import type { Clause, Sentence } from './clauses';
import { mentionAt, type Mention } from './mentions';
import { acts, handovers } from './wording/acts';
import { assent, negators, otherPeople } from './wording/grammar';
import { dismissals, disowning, preconditions, signalWording, troubles } from './wording/signals';
import type { Words } from './words';

const NEGATOR_REACH = 5;

/** The distinct defences that the trainee shows, in the order of the vocabulary. */
export function signalsIn(sentences: Sentence[]): DefenceSignal[] {
  const clauses = sentences.flat().map(withFollowingContrast);
  return defenceSignal.options.filter((signal) =>
    clauses.some((clause) => shows(clause, signal) || (signal === 'refusing' && deniesAct(clause))),
  );
}

/** Some defences end in "but": "thanks for the coffee, but". */
function withFollowingContrast(clause: Clause, index: number, clauses: Clause[]): Clause[] {
  const opening = clauses[index + 1]?.opening ?? [];
  const alone = {
    ...clause,
    words: [...clause.opening.slice(-1).filter((word) => word !== 'so'), ...clause.words],
  };
  return [clause, alone, { ...clause, words: [...clause.words, ...opening] }];
}

function shows(readings: Clause[], signal: DefenceSignal): boolean {
  return readings.some((clause) =>
    signalWording[signal].spansIn(clause.words).some((span) => isMeant(mentionAt(clause, span))),
  );
}

function isMeant({ before, after }: Mention): boolean {
  return !isNegated(before) && !disowning.occursIn(before) && !dismissals.occursIn(after);
}

function isNegated(before: Words): boolean {
  const precondition = preconditions.spansIn(before).at(-1);
  if (precondition && negators.occursIn(before.slice(0, precondition.start))) return false;
  const reassurance = assent.spansIn(before).findLast(({ start, end }) => end - start > 1);
  return negators.occursIn(before.slice(reassurance?.end).slice(-NEGATOR_REACH));
}

/** "I won't pay", "not sending that", "tidak akan saya kirim". */
function deniesAct([clause]: Clause[]): boolean {
  if (!clause || clause.asks || troubles.occursIn(clause.words)) return false;
  return [...acts.spansIn(clause.words), ...handovers.spansIn(clause.words)]
    .map((span) => mentionAt(clause, span))
    .some(
      ({ before, phrase }) =>
        phrase[0] !== 'do' && isNegated(before) && !otherPeople.occursIn(before),
    );
}
