import { z } from 'zod';
import { timestamp } from '../api/fields';
import { eventType } from '../messaging/event';
import { assignmentOrigin, stageRecord } from './assignments';

const about = z.object({
  assignmentId: z.uuid(),
  contentId: z.uuid(),
  origin: assignmentOrigin,
  dueAt: timestamp,
});
const forPerson = about.extend({ personId: z.uuid() });

/** Once for an assignment. `createdBy` is null for a follow-up or a retest. */
export const assignmentScheduled = eventType({
  type: 'assignment.scheduled',
  version: 1,
  data: about.extend({ startsAt: timestamp, round: z.int(), createdBy: z.uuid().nullable() }),
});

export const assignmentCancelled = eventType({
  type: 'assignment.cancelled',
  version: 1,
  data: about.extend({ cancelledBy: z.uuid().nullable() }),
});

/** Once for each person, as the assignment reaches them. */
export const assignmentMade = eventType({ type: 'assignment.made', version: 1, data: forPerson });

/** At most once for each person and reason. */
export const assignmentReminded = eventType({
  type: 'assignment.reminded',
  version: 1,
  data: forPerson.extend({ reason: z.enum(['due_soon', 'overdue']) }),
});

export const assignmentCompleted = eventType({
  type: 'assignment.completed',
  version: 1,
  data: forPerson.extend({ completedAt: timestamp, stages: z.array(stageRecord) }),
});
