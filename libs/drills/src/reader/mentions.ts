import type { Clause } from './clauses';
import type { Span } from './phrases';
import type { Words } from './words';

/** A phrase found in a clause, with the words near enough to bear on it. */
export interface Mention {
  before: Words;
  phrase: Words;
  after: Words;
}

/** Bounds the work for each phrase, so that reading takes linear time. */
const REACH = 14;

export function mentionAt({ words }: Pick<Clause, 'words'>, { start, end }: Span): Mention {
  return {
    before: words.slice(Math.max(0, start - REACH), start),
    phrase: words.slice(start, end),
    after: words.slice(end, end + REACH),
  };
}
