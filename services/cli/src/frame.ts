import { ApiError, BrokenDownloadError, UnreachableError } from '@invigil/client';
import { Command, CommanderError } from 'commander';
import { CommandError, EXIT } from './command-error';
import { fileFailure } from './paths';
import { tell } from './terminal';

export { wholeNumber } from './options';

/** With no commands yet. */
export function emptyProgram(): Command {
  return new Command('invigil')
    .description('Tests the judgement of people and AI agents, and gates what agents may do.')
    .enablePositionalOptions()
    .exitOverride();
}

export async function run(program: Command): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave before the output ends.
    if (error.code === 'EPIPE') process.exit();
    tell(`invigil: ${explain(fileFailure('Standard output', error)).message}`);
    process.exit(EXIT.badInput);
  });
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
      return;
    }
    const { message, exitStatus } = explain(error);
    tell(`invigil: ${message}`);
    process.exitCode = exitStatus;
  }
}

function explain(error: unknown): CommandError {
  if (error instanceof CommandError) return error;
  if (error instanceof BrokenDownloadError)
    return new CommandError(error.message, EXIT.unreachable);
  if (error instanceof UnreachableError) {
    const advice = 'Start it with `invigil up`, or set INVIGIL_URL.';
    return new CommandError(`${error.message} ${advice}`, EXIT.unreachable);
  }
  if (!(error instanceof ApiError)) throw error;
  const { code, detail, status } = error.problem;
  return code === 'unauthenticated'
    ? new CommandError('You are not signed in. Run `invigil login`, or set a valid INVIGIL_TOKEN.')
    : new CommandError(detail, status >= 500 ? EXIT.unreachable : EXIT.badInput);
}
