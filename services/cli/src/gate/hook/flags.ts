import { parseArgs } from 'node:util';
import { HOST_NAMES, type HostName } from './hosts';

/** Below 60 s, the time after which Gemini CLI gives up on a hook and runs the call. */
export const DEFAULT_DEADLINE_SECONDS = 50;
export const MAX_DEADLINE_SECONDS = 86_400;

const options = {
  host: { type: 'string' },
  deadline: { type: 'string', default: String(DEFAULT_DEADLINE_SECONDS) },
  'skip-host-checks': { type: 'boolean', default: false },
} as const;

/** Found even among bad flags, so that the denial can be given in the host's own words. */
export function hostNamed(args: string[]): HostName | undefined {
  const { host } = parseArgs({ args, options: { host: options.host }, strict: false }).values;
  return HOST_NAMES.find((name) => name === host);
}

export function readFlags(args: string[]) {
  const { values } = parseArgs({ args, options });
  const seconds = Number(values.deadline);
  if (!(seconds > 0 && seconds <= MAX_DEADLINE_SECONDS)) {
    throw new Error(`--deadline takes a number of seconds, up to ${MAX_DEADLINE_SECONDS}.`);
  }
  return { deadlineMs: 1000 * seconds, skipHostChecks: values['skip-host-checks'] };
}
