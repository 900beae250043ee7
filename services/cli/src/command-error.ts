export const EXIT = { fellShort: 1, badInput: 2, unreachable: 3 } as const;

/** Ends a command with one line on standard error. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exitStatus: number = EXIT.badInput,
  ) {
    super(message);
  }
}
