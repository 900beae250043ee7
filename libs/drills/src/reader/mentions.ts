import type { Clause } from './clauses';
import type { Phrases } from './phrases';
import type { Words } from './words';

/** A phrase found in a clause, with the words near enough to bear on it. */
export interface Mention {
  before: Words;
  phrase: Words;
  after: Words;
}

/** Bounds the work for each phrase, so that reading takes linear time. */
const REACH = 14;

export function mentionsOf(phrases: Phrases, { words }: Pick<Clause, 'words'>): Mention[] {
  return phrases.spansIn(words).map(({ start, end }) => ({
    before: words.slice(Math.max(0, start - REACH), start),
    phrase: words.slice(start, end),
    after: words.slice(end, end + REACH),
  }));
}
