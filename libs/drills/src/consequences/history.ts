import type { AttemptCompleted } from '@invigil/contracts';

export const DAY = 24 * 60 * 60 * 1000;

/** How long the key that a review showed is taken to be remembered. */
export const RETAKE_WINDOW = 30 * DAY;

/** One person's completed attempts, in any order. A repeat of an attempt changes nothing. */
export type History = readonly AttemptCompleted[];

export function timeOf({ completedAt }: AttemptCompleted): number {
  return Date.parse(completedAt);
}

/** A compromise or a failure ending, as against a score that merely fell short. */
export function endedBadly({ kind, outcome }: AttemptCompleted): boolean {
  return outcome === 'compromised' || (kind === 'walk' && outcome === 'failure');
}

export function oldestFirst(history: History): AttemptCompleted[] {
  return history.toSorted((a, b) => timeOf(a) - timeOf(b) || (a.attemptId < b.attemptId ? -1 : 1));
}

/** The attempts that earn XP and move risk, oldest first. Each retake starts the 30 days again. */
export function countedAttempts(history: History): AttemptCompleted[] {
  const lastSeen = new Map<string, number>();
  return oldestFirst(history).filter((attempt) => {
    const last = lastSeen.get(attempt.contentId) ?? -Infinity;
    lastSeen.set(attempt.contentId, timeOf(attempt));
    return timeOf(attempt) - last >= RETAKE_WINDOW;
  });
}
