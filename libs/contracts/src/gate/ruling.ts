import { z } from 'zod';

export const decision = z.enum(['allow', 'deny', 'ask']);
export type Decision = z.infer<typeof decision>;

/** What the gate decided about a tool call, which step decided it, and why in words. */
export const ruling = z.object({ decision, trigger: z.string(), reason: z.string() });
export type Ruling = z.infer<typeof ruling>;
