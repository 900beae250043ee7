import type { Invigil } from '@invigil/client';
import type { OwnSitting } from '@invigil/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { invigil } from '../../api';

/** Acts with the sitting's own token, as any candidate does. The page is then read again, even if the sitting was over. */
export function useSittingAction<Given>(
  { token }: OwnSitting,
  act: (candidate: Invigil, given: Given) => Promise<unknown>,
) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (given: Given) => act(invigil.as(token), given),
    onSettled: () => queries.invalidateQueries(),
  });
}
