import type { BatchOutcome, CampaignActivities, CampaignInput } from '@invigil/contracts';
import {
  condition,
  continueAsNew,
  defineSignal,
  proxyActivities,
  setHandler,
  workflowInfo,
} from '@temporalio/workflow';

const risk = proxyActivities<CampaignActivities>({
  startToCloseTimeout: '15 seconds',
  retry: { maximumInterval: '30 seconds' },
});

/** Somebody finished a stage, or the assignment was cancelled. What changed is in the database. */
export const campaignSignal = defineSignal('changed');

/**
 * Runs one assignment for all its people: opens it, reminds them, unlocks their stages and closes it.
 * An assignment of one exercise is a campaign of one stage.
 */
export async function campaign(input: CampaignInput): Promise<void> {
  const { assignmentId, staged } = input;
  const timetable = [...input.timetable];
  // A signal may have come just as the run before this one handed over.
  let changed = workflowInfo().continuedFromExecutionRunId !== undefined;
  setHandler(campaignSignal, () => void (changed = true));

  while (timetable.length > 0 || staged) {
    if (workflowInfo().continueAsNewSuggested) {
      return continueAsNew<typeof campaign>({ ...input, timetable });
    }
    const [next] = timetable;
    let outcome: BatchOutcome | undefined;
    if (changed) {
      changed = false;
      outcome = await risk.unlockStages(assignmentId);
      changed ||= outcome === 'more';
    }
    if (outcome !== 'ended' && next && next.at <= Date.now()) {
      outcome = await risk.takeStep(assignmentId, next.step);
      if (outcome === 'done') timetable.shift();
    } else if (!outcome) {
      await (next ? condition(() => changed, next.at - Date.now()) : condition(() => changed));
    }
    if (outcome === 'ended') return;
  }
}
