import type { CallOptions, Parts, Reply } from '@invigil/client';
import type { Route } from '@invigil/contracts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { invigil, queries } from './connection';

/** Calls a route that changes something. It is pending until what is on the page has been read again. */
export function useAction<R extends Route>(
  route: R,
  onSuccess?: (reply: Reply<R>) => unknown,
): UseMutationResult<Reply<R>, Error, Parts<R> & CallOptions>;
export function useAction(
  route: Route,
  onSuccess?: (reply: unknown) => unknown,
): UseMutationResult<unknown, Error, CallOptions> {
  const mutationFn = (parts: CallOptions): Promise<unknown> => invigil.call(route, parts);
  return useMutation({ mutationFn, ...thenReadAgain(onSuccess) });
}

/** The same for a change that takes several calls. One that fails may be done in part, or be overtaken. */
export function useChange<Result, Given = void>(
  change: (given: Given) => Promise<Result>,
  onSuccess?: (result: Result) => unknown,
): UseMutationResult<Result, Error, Given> {
  const onError = () => void queries.invalidateQueries();
  return useMutation({ mutationFn: change, onError, ...thenReadAgain(onSuccess) });
}

function thenReadAgain<Result>(onSuccess?: (result: Result) => unknown) {
  return {
    onSuccess: async (result: Result) => {
      await readAgain();
      await onSuccess?.(result);
    },
    // A password or a token must not linger in the cache.
    gcTime: 0,
  };
}

/** Invalidating restarts a read that is under way, but not a first one, whose reply may predate the change. */
async function readAgain(): Promise<void> {
  await queries.cancelQueries({
    predicate: (query) => query.state.data === undefined && !query.isStatic(),
  });
  await queries.invalidateQueries();
}
