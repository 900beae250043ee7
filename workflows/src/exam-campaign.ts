import type { ExamRunActivities } from '@invigil/contracts';
import { executeChild, proxyActivities, workflowInfo } from '@temporalio/workflow';
import { examRun } from './exam-run';

const { openScheduledRun } = proxyActivities<ExamRunActivities>({
  startToCloseTimeout: '10 minutes',
  heartbeatTimeout: '8 seconds',
  retry: { maximumInterval: '5 seconds' },
});

/** One firing of a schedule. It lasts as long as its run, so that Temporal skips a firing that would overlap. */
export async function examCampaign({ scheduleId }: { scheduleId: string }): Promise<void> {
  const run = await openScheduledRun(scheduleId, workflowInfo().runId);
  if (run) await executeChild(examRun, { workflowId: run.runId, args: [run] });
}
