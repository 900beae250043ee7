import { routes } from '@invigil/contracts';
import { useList, useRoute } from '../../api';

/** The names of all who can sit a run: the stored candidates, then the built-in ones. */
export function useCandidateNames(): string[] {
  const stored = useList(routes.listExamCandidates, {}, { all: true }).data ?? [];
  const hasModel = useRoute(routes.getModel, {}).data?.configured;
  return [
    ...stored.map(({ name }) => name),
    'always-escalate',
    'rules',
    ...(hasModel ? ['model'] : []),
  ];
}

export function useScenarios() {
  return useList(routes.listContent, { query: { kind: 'scenario' } }, { all: true });
}
