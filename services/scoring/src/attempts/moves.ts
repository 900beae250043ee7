import type { AttemptAction, Exercise, Submission } from '@invigil/contracts';
import { type Move, MoveError, type MoveErrorCode, readMessage, takeMove } from '@invigil/drills';
import { DomainError } from '@invigil/platform';
import type { Attempt } from './attempt.entity';

const REFUSALS: Record<MoveErrorCode, DomainError['kind']> = {
  wrong_kind: 'invalid',
  empty_text: 'invalid',
  unknown_question: 'invalid',
  unknown_option: 'invalid',
  unknown_item: 'invalid',
  attempt_finished: 'conflict',
  stale_option: 'conflict',
  reply_pending: 'conflict',
  no_defence_yet: 'conflict',
};

export function moveOf({ answers, flagged, text }: Submission): Move {
  if (answers) return { type: 'answers', answers };
  if (flagged) return { type: 'flags', flagged };
  if (text !== undefined) return { type: 'text', reading: readMessage(text) };
  return { type: 'hang_up' };
}

export function finished(): DomainError {
  return new DomainError('conflict', 'attempt_finished', 'This attempt has finished.');
}

/** What the move would add to the attempt. Throws if the rules refuse it. */
export function actionFor(exercise: Exercise, attempt: Attempt, move: Move): AttemptAction {
  if (attempt.status !== 'active') throw finished();
  try {
    return takeMove(exercise, attempt, move);
  } catch (error) {
    if (!(error instanceof MoveError)) throw error;
    throw new DomainError(REFUSALS[error.code], error.code, error.message);
  }
}
