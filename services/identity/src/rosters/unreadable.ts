/** A file from which no roster can be read at all, unlike one with some bad rows. */
export class UnreadableRoster extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}
