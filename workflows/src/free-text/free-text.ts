import type { AttemptActivities, AttemptWorkflowInput } from '@invigil/contracts';
import { proxyActivities, setHandler } from '@temporalio/workflow';
import { attemptLife, turnUpdate } from '../attempt/attempt-life';

const { applyRubric } = proxyActivities<AttemptActivities>({
  startToCloseTimeout: '2 minutes',
  heartbeatTimeout: '5 seconds',
  retry: { maximumInterval: '5 seconds' },
});

export async function freeText(input: AttemptWorkflowInput): Promise<void> {
  const life = attemptLife(input);
  setHandler(turnUpdate, () => life.takeTurn(() => applyRubric(input.attemptId)));

  await life.untilEnded();
}
