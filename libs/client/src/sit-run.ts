import {
  MAX_ERROR_LENGTH,
  type RequestedCall,
  routes,
  type SittingEnding,
  type SittingLease,
} from '@invigil/contracts';
import type { CallOptions, Invigil } from './client';
import { ApiError } from './errors';

export interface Sitting extends SittingLease {
  /** Makes one round of tool calls. */
  callTools: (calls: RequestedCall[]) => Promise<unknown[]>;
  signal: AbortSignal;
}

/** A candidate. It gives its own faults as endings; what it throws stops the run. */
export type Sitter = (sitting: Sitting) => Promise<SittingEnding>;

type Options = Pick<CallOptions, 'signal' | 'retrySeconds'>;

/** Claims and sits a run's sittings side by side, until none is left or `limit` are sat. Gives their number. */
export async function sitRun(
  invigil: Invigil,
  { id, concurrency }: { id: string; concurrency: number },
  sitter: Sitter,
  { limit = Infinity, signal: outer, retrySeconds }: Options & { limit?: number } = {},
): Promise<number> {
  const failure = new AbortController();
  const signals = outer ? [outer, failure.signal] : [failure.signal];
  let claimed = 0;

  const lane = async () => {
    while (claimed < limit) {
      // One for each sitting, as `fetch` leaves its listener on a signal until it is collected.
      const options = { signal: AbortSignal.any(signals), retrySeconds };
      claimed++;
      const { lease } = await invigil.call(routes.claimSitting, { params: { id }, ...options });
      if (!lease) {
        claimed--;
        return;
      }
      await sit(invigil.as(lease.token), lease, sitter, options);
    }
  };
  await Promise.all(
    Array.from({ length: concurrency }, () =>
      lane().catch((error: unknown) => failure.abort(error)),
    ),
  );
  for (const signal of signals) signal.throwIfAborted();
  return claimed;
}

async function sit(
  candidate: Invigil,
  lease: SittingLease,
  sitter: Sitter,
  options: Options & { signal: AbortSignal },
): Promise<void> {
  const callTools = async (calls: RequestedCall[]) =>
    (await candidate.call(routes.callSittingTools, { body: { calls }, ...options })).results;
  const end = (ending: SittingEnding) => {
    const body =
      'error' in ending ? { ...ending, error: ending.error.slice(0, MAX_ERROR_LENGTH) } : ending;
    return candidate.call(routes.endSitting, { body, ...options });
  };
  // What the server refuses, such as arguments that are too large, costs this sitting alone.
  const endIfRefused = async (error: unknown) => {
    if (!(error instanceof ApiError) || error.problem.status >= 500) throw error;
    if (error.problem.code === 'sitting_over') return;
    await end({ error: `The server refused what the candidate sent: ${error.message}` });
  };

  await sitter({ ...lease, callTools, signal: options.signal })
    .then(end)
    .catch(endIfRefused)
    .catch(endIfRefused);
}
