import { z } from 'zod';
import { timestamp } from '../api/fields';

/** One event, as the trail holds it. Positions count from 1, with no gaps. */
export const auditEntry = z.object({
  position: z.int(),
  eventId: z.uuid(),
  type: z.string(),
  dataschema: z.string(),
  subject: z.string(),
  occurredAt: timestamp,
  recordedAt: timestamp,
  data: z.unknown(),
  hash: z.string(),
});

const moment = z.union(
  [z.iso.datetime({ offset: true }), z.iso.date()],
  'Must be a date, or a time with its zone, in ISO 8601',
);

export const auditFilter = z
  .object({
    /** Such as `sign-in.failed`, or `sign-in` for all of that sort. */
    type: z
      .string()
      .max(100)
      .regex(/^[a-z.-]+$/, 'Must be an event type, such as sign-in.failed'),
    /** Any id that the event holds: a person's, an agent's, a tool call's. */
    involving: z.uuid(),
    since: moment,
    before: moment,
  })
  .partial();
export type AuditFilter = z.infer<typeof auditFilter>;

/** A row's position and hash. It vouches for every row up to it. */
export const auditHead = z
  .string()
  .regex(/^[1-9]\d{0,14}:[\w-]{43}$/, 'Must be a head as a verification gave it, POSITION:HASH');

export const auditFault = z.object({
  /** The first row that cannot be trusted. */
  position: z.int(),
  code: z.enum(['altered', 'missing', 'inserted', 'bad_head', 'not_as_expected']),
  message: z.string(),
});
export type AuditFault = z.infer<typeof auditFault>;
