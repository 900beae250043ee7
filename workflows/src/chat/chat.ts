import type { AttemptActivities, AttemptWorkflowInput } from '@invigil/contracts';
import { defineUpdate, proxyActivities, setHandler } from '@temporalio/workflow';
import { attemptLife } from './attempt-life';

const { answerMessage } = proxyActivities<AttemptActivities>({
  startToCloseTimeout: '1 minute',
  heartbeatTimeout: '5 seconds',
  retry: { maximumInterval: '5 seconds' },
});

/** The trainee's move is stored. Its argument, the attempt's revision, only labels the history. */
export const turnUpdate = defineUpdate<undefined, [revision: number]>('turn');

export async function chat(input: AttemptWorkflowInput): Promise<void> {
  const life = attemptLife(input);
  setHandler(turnUpdate, () => life.takeTurn(() => answerMessage(input.attemptId)));

  await life.untilEnded();
}
