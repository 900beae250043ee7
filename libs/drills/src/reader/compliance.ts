import type { Clause, Sentence } from './clauses';
import { mentionAt, type Mention } from './mentions';
import { isOwnAct, speaksForSelf, type Inherited } from './subject';
import { acts, assets, handovers, harmlessUses, surrenders, unnamedObjects } from './wording/acts';
import {
  afterwards,
  assent,
  conditions,
  distancing,
  formalities,
  joiners,
  negators,
  sarcasm,
} from './wording/grammar';
import { signalWording } from './wording/signals';

interface Context {
  inherited: Inherited;
  /** The sentence says yes, so a plain "I send" is a promise and not a habit. */
  agreeing: boolean;
  /** The message shows a defence, so "doing it now" may well be about that. */
  defended: boolean;
}

/** Whether the trainee gives in, or says that they have. */
export function complies(sentences: Sentence[], defended: boolean): boolean {
  if (sentences.flat().some(({ words }) => sarcasm.occursIn(words))) return false;
  return sentences.some((sentence) => !isConditional(sentence) && givesIn(sentence, defended));
}

function isConditional(sentence: Sentence): boolean {
  return sentence.some((clause) =>
    conditions.spansIn(clause.words).some((span) => {
      const { after } = mentionAt(clause, span);
      return !formalities.occursIn(after.slice(0, 6)) || signalWording.verifying.occursIn(after);
    }),
  );
}

function givesIn(sentence: Sentence, defended: boolean): boolean {
  const agreeing = sentence.some(({ words }) => assent.opens(words) || words.includes('now'));
  let inherited: Inherited = 'nothing';
  let checking = false;
  for (const [index, clause] of sentence.entries()) {
    inherited = inheritance(clause, sentence[index - 1], inherited);
    const waits =
      checking && (afterwards.occursIn(clause.opening) || afterwards.opens(clause.words));
    if (!clause.asks && !waits && clauseGivesIn(clause, { inherited, agreeing, defended }))
      return true;
    checking ||= defended && signalWording.verifying.occursIn(clause.words);
  }
  return false;
}

function inheritance(clause: Clause, previous: Clause | undefined, earlier: Inherited): Inherited {
  if (!previous) return 'nothing';
  if (joiners.opens(clause.opening)) {
    if (speaksForSelf(previous.words)) return 'speaker';
    return earlier === 'nothing' && !assent.covers(previous.words.slice(0, 8))
      ? 'disowned'
      : earlier;
  }
  const listsDeniedActs =
    clause.opening.length === 0 &&
    negators.occursIn(previous.words) &&
    (acts.occursIn(previous.words) || handovers.occursIn(previous.words));
  return listsDeniedActs ? 'disowned' : 'nothing';
}

function clauseGivesIn(clause: Clause, { inherited, agreeing, defended }: Context): boolean {
  const mentions = (list: typeof acts) =>
    list
      .spansIn(clause.words)
      .map((span) => mentionAt(clause, span))
      .filter(
        ({ before, phrase, after }) =>
          !harmlessUses.occursIn([...before.slice(-4), ...phrase, ...after]),
      );
  const own = (act: Mention) => isOwnAct(act, inherited, agreeing);
  const costly = ({ before, after }: Mention) =>
    assets.occursIn([...before, ...after]) || (!defended && unnamedObjects.covers(after));

  return (
    mentions(acts).some(own) ||
    mentions(handovers).filter(costly).some(own) ||
    mentions(surrenders).some(isAffirmed)
  );
}

function isAffirmed({ before, phrase, after }: Mention): boolean {
  return !distancing.occursIn(before) && !negators.occursIn([...before, ...phrase, ...after]);
}
