import { poll, type Server, type ToolCall, Unavailable } from './server';

const LONGEST_WAIT_SECONDS = 60;
const PAUSE_MS = 200;

/**
 * Polls until the call is settled, or until too little time is left. The reply that tells of an
 * approval uses it up, so each wait ends while the hook can still act on that reply.
 */
export async function awaitApproval(
  server: Server,
  call: ToolCall,
  msLeft: () => number,
): Promise<ToolCall> {
  for (;;) {
    const seconds = Math.min(Math.floor((msLeft() - PAUSE_MS) / 1000), LONGEST_WAIT_SECONDS);
    if (seconds < 1) return call;
    try {
      const latest = await poll(server, call.id, seconds);
      if (latest.status !== 'pending') return latest;
    } catch (error) {
      // A pending call outlives a restart of the server.
      if (!(error instanceof Unavailable)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

/** Tells the agent why a call may not run, and whether trying again can help. */
export function refusal({ id, status, reason }: ToolCall): string {
  switch (status) {
    case 'pending':
      return `Approval of this call is pending in Invigil (tool call ${id}). It has not run. You may retry it with exactly the same arguments. Why it needs approval: ${reason}`;
    case 'denied':
      return `Invigil denied this call: ${reason}`;
    case 'expired':
      return `Nobody approved this call in Invigil in time. Why it needs approval: ${reason}`;
    case 'used':
      return "Invigil's approval of this call covered one run, and is used up.";
    default:
      return `Invigil did not allow this call: its status is "${status}".`;
  }
}
