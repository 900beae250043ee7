export type MoveErrorCode =
  // The move can never be right.
  | 'wrong_kind'
  | 'empty_text'
  | 'unknown_question'
  | 'unknown_option'
  | 'unknown_item'
  // The move does not fit where the attempt stands.
  | 'attempt_finished'
  | 'stale_option'
  | 'reply_pending'
  | 'no_defence_yet';

/** A move that the rules refuse. The attempt is as it was. */
export class MoveError extends Error {
  override readonly name = 'MoveError';

  constructor(
    readonly code: MoveErrorCode,
    message: string,
  ) {
    super(message);
  }
}
