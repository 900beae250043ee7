import { pino } from 'pino';

/** JSON lines on standard error. Pass an error as `err`. */
export const log = pino(
  {
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    // A database error carries its query's parameters, which may be anybody's text.
    serializers: { err: (err: unknown) => (err instanceof Error ? err.stack : String(err)) },
  },
  process.stderr,
);
