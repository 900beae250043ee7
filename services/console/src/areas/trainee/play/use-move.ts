import type { Parts } from '@invigil/client';
import type { Route } from '@invigil/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useAction } from '../../../api';

/** A move outlasts a restart of the server, and is made once. If it is refused, the attempt has moved on. */
export function useMove<R extends Route>(route: R) {
  const queries = useQueryClient();
  const { mutate, isPending, error, reset } = useAction(route);
  const make = (parts: Parts<R> & object, onFailure?: () => void) => {
    const onError = () => {
      onFailure?.();
      void queries.invalidateQueries();
    };
    mutate({ ...parts, retrySeconds: 20 }, { onError });
  };
  return { make, isPending, error, reset };
}
