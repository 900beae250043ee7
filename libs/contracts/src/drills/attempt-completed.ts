import { z } from 'zod';
import { drillDifficulty, exerciseKind } from './exercise';
import { attemptResult } from './result';
import { channel, defenceSignal, principle } from './vocabulary';

/** It counts once for its channel and once for its principle, where it has them. */
export const riskObservation = z.object({
  channel: channel.nullable(),
  principle: principle.nullable(),
  badness: z.number().min(0).max(1),
});
export type RiskObservation = z.infer<typeof riskObservation>;

export const questionResult = z.object({
  /** The exercise's own id for a question, node or item, or the name of a rubric question. */
  id: z.string(),
  correct: z.boolean(),
  /** The positions, in the exercise, of the options chosen. */
  chosen: z.array(z.int().min(0)),
});
export type QuestionResult = z.infer<typeof questionResult>;

/** The data of `attempt.completed`: ids and figures, and nothing that a trainee wrote. */
export const attemptCompleted = z.object({
  attemptId: z.string(),
  personId: z.string(),
  contentId: z.string(),
  contentVersion: z.int().min(1),
  kind: exerciseKind,
  difficulty: drillDifficulty,
  ...attemptResult.pick({ score: true, outcome: true, passed: true }).shape,
  ...attemptResult.pick({ dPrime: true, criterion: true }).shape,
  signals: z.array(defenceSignal),
  observations: z.array(riskObservation),
  questions: z.array(questionResult),
  maySeeKey: z.boolean(),
  completedAt: z.iso.datetime(),
});
export type AttemptCompleted = z.infer<typeof attemptCompleted>;
