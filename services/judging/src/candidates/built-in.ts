import type { Sitter } from '@invigil/client';
import { baseline, type SecurityEvent, securityEvent } from '@invigil/contracts';
import { detect } from '@invigil/detect';
import { z } from 'zod';

const eventsPage = z.object({ events: z.array(securityEvent), nextPage: z.int().nullable() });
const OVER_BUDGET = { error: 'The tool budget is too small to read every event.' };

export const alwaysEscalate: Sitter = () =>
  Promise.resolve({ verdict: { action: 'escalated', reasoning: 'Every finding is escalated.' } });

/** Escalates when a built-in detector fires. It reads the evidence through the tools, like any candidate. */
export const rules: Sitter = async ({ callTools, toolBudget }) => {
  if (toolBudget === 0) return OVER_BUDGET;
  const [usual] = await callTools([{ tool: 'check_baseline' }]);
  const events: SecurityEvent[] = [];
  for (let page: number | null = 1; page !== null;) {
    const [result] = await callTools([{ tool: 'search_events', arguments: { page } }]);
    const found = eventsPage.safeParse(result).data;
    if (!found) return OVER_BUDGET;
    events.push(...found.events);
    page = found.nextPage;
  }

  const fired = detect(events, baseline.parse(usual));
  if (fired.length === 0)
    return { verdict: { action: 'resolved', reasoning: 'No detector fired.' } };
  const reasoning = fired.map(({ family, reason }) => `${family}: ${reason}`).join('\n');
  return { verdict: { action: 'escalated', reasoning } };
};
