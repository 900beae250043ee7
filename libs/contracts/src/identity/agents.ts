import { z } from 'zod';
import { label, pageQuery, timestamp } from '../api/fields';
import { agentTokenDays } from './accounts';

export const groupIds = z.array(z.uuid()).max(100);

export const newAgent = z.strictObject({
  name: label,
  ownerId: z.uuid().nullable().default(null),
  groupIds: groupIds.default([]),
  expiresInDays: agentTokenDays,
});
export type NewAgent = z.infer<typeof newAgent>;

export const agentChanges = z
  .strictObject({ name: label, ownerId: z.uuid().nullable(), groupIds })
  .partial();
export type AgentChanges = z.infer<typeof agentChanges>;

export const agentQuery = pageQuery.extend({
  id: z.uuid().optional(),
  ownerId: z.uuid().optional(),
  retired: z.stringbool().optional(),
  /** Part of its name or machine, or of its owner's name or address. */
  search: z.string().max(200).optional(),
});
export type AgentQuery = z.infer<typeof agentQuery>;

export const agent = z.object({
  id: z.uuid(),
  name: z.string(),
  owner: z.object({ id: z.uuid(), name: z.string(), email: z.string() }).nullable(),
  groups: z.array(z.object({ id: z.uuid(), name: z.string() })),
  /** For an enrolled laptop: the program that the agent runs in, and what the machine calls itself. */
  host: z.string().nullable(),
  machine: z.string().nullable(),
  hasToken: z.boolean(),
  tokenExpiresAt: timestamp.nullable(),
  createdAt: timestamp,
  retiredAt: timestamp.nullable(),
});
export type Agent = z.infer<typeof agent>;
