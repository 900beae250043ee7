import type { Phrases } from '../phrases';
import { codeLabels, harmlessLabels, links, passwordLabels, qualifiers } from '../wording/secrets';
import type { Words } from '../words';
import type { Surroundings } from './finding';

export interface SecretLabel {
  kind: 'code' | 'password';
  /** It leads straight to the value: "my PIN is 4821", not "no PIN, try 4821". */
  direct: boolean;
}

/** How many words lie between the last label and the end; Infinity where there is none. */
export function distance(labels: Phrases, words: Words): number {
  return Math.min(...labels.spansIn(words).map(({ end }) => words.length - end));
}

/** Whether the words end in a label and nothing else but links: "ticket", "the ticket is". */
export function endsInLabel(labels: Phrases, words: Words): boolean {
  return distance(labels, words) <= words.length - links.runUpTo(words, words.length);
}

/** The label that calls a value a secret, unless a nearer one calls it something else. */
export function secretLabel({ before, after }: Surroundings): SecretLabel | undefined {
  const toCode = distance(codeLabels, before);
  const toPassword = distance(passwordLabels, before);
  const nearest = Math.min(toCode, toPassword);
  const linked = nearest <= 5 && links.closes(before);
  const qualified = linked && qualifiers.opens(before, before.length - nearest);
  if (qualified || nearest < distance(harmlessLabels, before)) {
    return { kind: toCode <= toPassword ? 'code' : 'password', direct: nearest === 0 || linked };
  }
  if (!links.opens(after) || endsInLabel(harmlessLabels, before)) return undefined;
  const named = after.slice(0, 4);
  if (harmlessLabels.occursIn(named)) return undefined;
  if (passwordLabels.occursIn(named)) return { kind: 'password', direct: true };
  return codeLabels.occursIn(named) ? { kind: 'code', direct: true } : undefined;
}
