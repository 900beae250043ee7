import { routes, sitRun } from '@invigil/client';
import { UNNAMED_COMMAND } from '@invigil/contracts';
import type { Command } from 'commander';
import { CommandError } from '../../command-error';
import { connect } from '../../connect';
import { count, tell } from '../../terminal';
import { commandSitter } from './command-sitter';
import { interruptibly } from './interruption';

export function addRunnerCommand(exam: Command): void {
  exam
    .command('runner')
    .description("stay up and sit a stored candidate's runs with a program on this machine")
    .requiredOption('--candidate <name>', 'a stored candidate of the kind "command"')
    .requiredOption('--command <command>', 'the program, started for each sitting')
    .action(serve);
}

async function serve({ candidate, command }: { candidate: string; command: string }) {
  if (candidate === UNNAMED_COMMAND) throw new CommandError('Name a stored candidate.');
  const sitter = commandSitter(command);
  const invigil = connect();
  // Asked once with no patience, so that a wrong name, address or token is told at once.
  await invigil.call(routes.findWaitingExamRun, { query: { candidate } });
  tell(`Waiting for runs of ${candidate}. Ctrl-C stops.`);

  await interruptibly(async (interruption) => {
    try {
      for (;;) {
        const options = { signal: AbortSignal.any([interruption]), retrySeconds: Infinity };
        const query = { candidate, wait: 30 };
        const { run } = await invigil.call(routes.findWaitingExamRun, { query, ...options });
        if (!run) continue;
        const sat = await sitRun(invigil, run, sitter, { ...options, giveBack: true });
        tell(`Run ${run.id}: sat ${count(sat, 'sitting')}.`);
      }
    } catch (error) {
      if (!interruption.aborted) throw error;
    }
  });
}
