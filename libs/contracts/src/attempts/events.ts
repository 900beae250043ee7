import { attemptCompleted } from '../drills/attempt-completed';
import { eventType } from '../messaging/event';

/** Its subject is the person. */
export const attemptCompletedEvent = eventType({
  type: 'attempt.completed',
  version: 1,
  data: attemptCompleted,
});

/** The model gave no valid reading of a free-text reply. Its subject is the person, whom it costs nothing. */
export const attemptUnscoredEvent = eventType({
  type: 'attempt.unscored',
  version: 1,
  data: attemptCompleted
    .pick({ attemptId: true, personId: true, contentId: true, contentVersion: true })
    .extend({ endedAt: attemptCompleted.shape.completedAt }),
});
