import { chat, freeText, scenarioWalk } from '@invigil/workflows';
import type { Attempt } from './attempt.entity';

export const IDLE_MS = 24 * 60 * 60 * 1000;

const WORKFLOWS = { chat, walk: scenarioWalk, freetext: freeText, quiz: null, inbox: null };

/** Null for a quiz or an inbox, which is one transaction. */
export function workflowOf({ id, kind }: Attempt) {
  const workflow = WORKFLOWS[kind];
  return workflow && { workflow, workflowId: id, input: { attemptId: id, idleMs: IDLE_MS } };
}
