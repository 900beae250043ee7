import { z } from 'zod';
import { timestamp } from '../api/fields';
import { exerciseKind } from '../drills/exercise';
import { attemptResult } from '../drills/result';
import { attemptView } from '../drills/view';
import { language } from '../drills/vocabulary';

export const attemptStatus = z.enum(['active', 'completed', 'abandoned', 'unscored']);
export type AttemptStatus = z.infer<typeof attemptStatus>;

export const attemptListing = z.object({
  id: z.uuid(),
  kind: exerciseKind,
  status: attemptStatus,
  contentId: z.uuid(),
  contentVersion: z.int(),
  title: z.string(),
  language,
  startedAt: timestamp,
  endedAt: timestamp.nullable(),
  /** Only when completed. */
  result: attemptResult.omit({ review: true }).optional(),
});

export const attempt = attemptListing.extend({
  view: attemptView,
  result: attemptResult.optional(),
});
export type Attempt = z.infer<typeof attempt>;
