import { setTimeout as sleep } from 'node:timers/promises';

const MAX_ATTEMPTS = 8;
const MAX_WAIT_MS = 300_000;

/** What an endpoint that answered 429 asked for. */
export interface SlowDown {
  retryAfterMs?: number;
}

export function waitAfter(attempt: number, { retryAfterMs }: SlowDown): number {
  return Math.min(retryAfterMs ?? 500 * 2 ** attempt, MAX_WAIT_MS);
}

/** Shared by a run's sittings, so that one 429 holds them all back. */
export class BackOff {
  private quietUntil = 0;

  /** Gives the first result that is not a 429, or else the last. */
  async attempt<T>(
    call: () => Promise<T>,
    slowDownIn: (result: T) => SlowDown | undefined,
    signal: AbortSignal,
  ): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      while (Date.now() < this.quietUntil) await sleep(this.quietUntil - Date.now(), 0, { signal });
      const result = await call();
      signal.throwIfAborted();
      const slowDown = slowDownIn(result);
      if (!slowDown || attempt === MAX_ATTEMPTS) return result;
      this.quietUntil = Math.max(this.quietUntil, Date.now() + waitAfter(attempt, slowDown));
    }
  }
}
