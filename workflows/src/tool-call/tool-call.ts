import type { ToolCallActivities } from '@invigil/contracts';
import { condition, defineSignal, proxyLocalActivities, setHandler } from '@temporalio/workflow';

export const toolCallChanged = defineSignal('toolCallChanged');

// A crash is noticed by the workflow task's time-out, so this one need only outlast the slowest judge.
const judging = proxyLocalActivities<ToolCallActivities>({
  startToCloseTimeout: '6 minutes',
  retry: { maximumInterval: '5 seconds' },
});

/** Has a call judged, then keeps its time: first for the votes, then for the approval to be collected. */
export async function toolCall({ callId }: { callId: string }): Promise<void> {
  let changed = false;
  setHandler(toolCallChanged, () => void (changed = true));

  let dueInMs = await judging.judgeToolCall(callId);
  while (dueInMs !== null) {
    await condition(() => changed, dueInMs);
    changed = false;
    dueInMs = await judging.expireToolCall(callId);
  }
}
