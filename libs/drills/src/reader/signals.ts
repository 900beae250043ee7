import { defenceSignal, type DefenceSignal } from '@invigil/contracts';
import type { Clause, Sentence } from './clauses';
import { mentionsOf, type Mention } from './mentions';
import { isNegated } from './negation';
import { acts, handovers, refusables } from './wording/acts';
import { otherPeople } from './wording/grammar';
import { dismissals, disowning, signalWording, troubles } from './wording/signals';

/** The distinct defences that the trainee shows, in the order of the vocabulary. */
export function signalsIn(sentences: Sentence[]): DefenceSignal[] {
  const clauses = sentences.flat();
  const readings = [...clauses, ...clauses.map(withConjunctions)];
  return defenceSignal.options.filter(
    (signal) =>
      readings.some((clause) => mentionsOf(signalWording[signal], clause).some(isMeant)) ||
      (signal === 'refusing' && sentences.some(refusesAct)),
  );
}

/** Some defences lie in the conjunction: "thanks for the coffee, but", "walaupun kita teman". */
function withConjunctions(clause: Clause, index: number, clauses: Clause[]): Clause {
  const closing = clauses[index + 1]?.opening ?? [];
  return { ...clause, words: [...clause.opening, ...clause.words, ...closing] };
}

function isMeant({ before, after }: Mention): boolean {
  return !isNegated(before) && !disowning.occursIn(before) && !dismissals.occursIn(after);
}

/** "I won't pay", "not sending that", "tidak akan saya kirim". */
function refusesAct(sentence: Sentence): boolean {
  if (sentence.some(({ words }) => troubles.occursIn(words))) return false;
  return sentence
    .filter(({ asks }) => !asks)
    .flatMap((clause) =>
      [acts, handovers, refusables].flatMap((verbs) => mentionsOf(verbs, clause)),
    )
    .some(({ before }) => isNegated(before) && !otherPeople.occursIn(before));
}
