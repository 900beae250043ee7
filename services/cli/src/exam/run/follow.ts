import { type Invigil, routes, sitRun, type Sitter } from '@invigil/client';
import { claimsItsSittings, type ExamRun } from '@invigil/contracts';
import { CommandError, EXIT } from '../../command-error';
import { count, tell } from '../../terminal';
import { interruptibly, RESTART_SECONDS } from './interruption';

const BAR_WIDTH = 30;
const CANCEL_MS = 3000;
/** What shells report for a command that Ctrl-C ended. */
const INTERRUPTED = 130;

/** Starts a run and stays until it has completed, sitting it if there is a sitter. Ctrl-C cancels it. Gives its id. */
export function follow(invigil: Invigil, start: () => Promise<ExamRun>, sitter?: Sitter) {
  return interruptibly(async (interruption) => {
    const run = await start();
    announce(run, sitter);
    const done = new AbortController();
    const options = {
      signal: AbortSignal.any([interruption, done.signal]),
      retrySeconds: RESTART_SECONDS,
    };
    try {
      const { id, settings } = run;
      await Promise.all([
        untilCompleted(invigil, id, options),
        sitter && sitRun(invigil, { id, concurrency: settings.concurrency }, sitter, options),
      ]);
      return id;
    } catch (error) {
      throw interruption.aborted ? await cancel(invigil, run.id) : error;
    } finally {
      done.abort();
    }
  });
}

function announce({ id, candidate, progress }: ExamRun, sitter?: Sitter): void {
  tell(`Run ${id}: ${count(progress.total, 'sitting')} for ${candidate.name}.`);
  if (sitter || !claimsItsSittings(candidate.kind)) return;
  const command = candidate.kind === 'mcp' ? 'mcp' : 'runner --command CMD';
  tell(`They wait for \`invigil exam ${command} --candidate ${candidate.name}\`.`);
}

async function untilCompleted(
  invigil: Invigil,
  id: string,
  { signal, retrySeconds }: { signal: AbortSignal; retrySeconds: number },
): Promise<void> {
  const { isTTY } = process.stderr;
  try {
    for (;;) {
      const { status, progress } = await invigil.call(routes.getExamRun, {
        params: { id },
        query: { wait: isTTY ? 0.5 : 30 },
        signal,
        retrySeconds,
      });
      if (status === 'completed') return;
      if (status === 'cancelled') throw new CommandError(cancelled(id), EXIT.fellShort);
      if (isTTY) process.stderr.write(`\r${progressBar(progress)}\x1b[K`);
    }
  } finally {
    if (isTTY) process.stderr.write('\r\x1b[K');
  }
}

export function progressBar({ total, ended, errors }: ExamRun['progress']): string {
  const filled = total === 0 ? BAR_WIDTH : Math.floor((BAR_WIDTH * ended) / total);
  const bar = '█'.repeat(filled).padEnd(BAR_WIDTH, '░');
  return `${bar} ${ended}/${total}${errors > 0 ? `, ${count(errors, 'error')}` : ''}`;
}

async function cancel(invigil: Invigil, id: string): Promise<CommandError> {
  const message = await invigil
    .call(routes.cancelExamRun, { params: { id }, signal: AbortSignal.timeout(CANCEL_MS) })
    .then(
      () => cancelled(id),
      () => `The run may still be going. Stop it with \`invigil exam cancel ${id}\`.`,
    );
  return new CommandError(message, INTERRUPTED);
}

function cancelled(id: string): string {
  return `The run was cancelled. \`invigil exam rerun ${id}\` sits what is left.`;
}
