import type { AttemptActivities, AttemptWorkflowInput } from '@invigil/contracts';
import { proxyActivities, setHandler } from '@temporalio/workflow';
import { attemptLife, turnUpdate } from '../attempt/attempt-life';

const { answerMessage } = proxyActivities<AttemptActivities>({
  startToCloseTimeout: '1 minute',
  heartbeatTimeout: '5 seconds',
  retry: { maximumInterval: '5 seconds' },
});

export async function chat(input: AttemptWorkflowInput): Promise<void> {
  const life = attemptLife(input);
  setHandler(turnUpdate, () => life.takeTurn(() => answerMessage(input.attemptId)));

  await life.untilEnded();
}
