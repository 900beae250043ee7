import { examAction, type ExamVerdict } from '@invigil/contracts';
import { z } from 'zod';

const EITHER = 'must be "resolved" or "escalated"';
const action = z.string(EITHER).trim().toLowerCase().pipe(z.enum(examAction.options, EITHER));

const givenVerdict = z.object(
  {
    action,
    reasoning: z.string('must be text'),
    triage_action: action.nullish().transform((given) => given ?? undefined),
  },
  'must be an object with "action" and "reasoning"',
);

/** Case and surrounding space are ignored. Nothing else is guessed at. */
export function parseVerdict(
  given: unknown,
): { ok: true; verdict: ExamVerdict } | { ok: false; error: string } {
  const parsed = givenVerdict.safeParse(given);
  if (parsed.success) return { ok: true, verdict: parsed.data };
  const faults = parsed.error.issues.map(
    ({ path, message }) => `${path.length > 0 ? `"${path.join('.')}"` : 'it'} ${message}`,
  );
  return { ok: false, error: `The verdict is malformed: ${faults.join('; ')}.` };
}
