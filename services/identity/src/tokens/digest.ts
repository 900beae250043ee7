import { createHash } from 'node:crypto';

/** All that is kept of a token. It is 256 unguessable bits, so a slow hash would add nothing. */
export function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
