import { type GatePolicy, gatePolicy, IN_PLAIN_WORDS, routes } from '@invigil/contracts';
import { useDebouncedValue } from '@mantine/hooks';
import { useRoute } from '../../api';
import { faultOfField } from '../../ui';

export interface Problem {
  severity: 'error' | 'warning';
  path: PropertyKey[];
  message: string;
}

/** What is wrong with a draft: first its shape, and once that is sound, what the server finds. */
export function useProblems(draft: GatePolicy): Problem[] {
  const [body] = useDebouncedValue(draft, 300);
  const { error } = gatePolicy.safeParse(body, IN_PLAIN_WORDS);
  const checked = useRoute(routes.checkGatePolicy, { body }, { enabled: !error });
  if (!error) return checked.data?.problems ?? [];
  return error.issues.map(({ path, message }) => ({
    severity: 'error',
    path,
    message: faultOfField(path[0] === 'rules' ? path.slice(2) : [], message),
  }));
}
