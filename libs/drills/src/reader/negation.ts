import { assent, negators, preconditions, speaker } from './wording/grammar';
import type { Words } from './words';

const NEGATOR_REACH = 6;

/** Whether the words before a phrase negate it. */
export function isNegated(before: Words): boolean {
  const precondition = preconditions.spansIn(before).at(-1);
  if (precondition && negators.occursIn(before.slice(0, precondition.start))) return false;

  const reassurance = assent.spansIn(before).findLast(({ start, end }) => end - start > 1);
  const scope = before.slice(reassurance?.end).slice(-NEGATOR_REACH);
  // In "no I will check", the "no" answers the sender.
  const answers = scope[0] === 'no' && speaker.opens(scope, 1);
  return negators.occursIn(answers ? scope.slice(1) : scope);
}
