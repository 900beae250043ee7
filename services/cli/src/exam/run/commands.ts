import { routes } from '@invigil/client';
import { UNNAMED_COMMAND } from '@invigil/contracts';
import type { Command } from 'commander';
import { CommandError } from '../../command-error';
import { connect } from '../../connect';
import { importScenarios } from '../import-scenarios';
import { commandSitter } from './command-sitter';
import { follow } from './follow';
import { RESTART_SECONDS } from './interruption';
import { checkOutputs, type OutputOptions, printReport, withOutputOptions } from './output';
import { type SettingOptions, settingsOf, withSettingOptions } from './settings';

type RerunOptions = OutputOptions & { command?: string };
type RunOptions = RerunOptions & SettingOptions & { candidate?: string; suite?: string };

export function addRunCommands(exam: Command): void {
  const runCommand = exam
    .command('run')
    .description('examine a candidate, and print the report')
    .argument('[path...]', 'scenario files or folders')
    .option('--suite <name>', 'a named suite, in place of paths')
    .option('--candidate <name>', 'always-escalate, rules, model or a stored candidate')
    .option('--command <command>', 'a program on this machine, started for each sitting');
  withOutputOptions(withSettingOptions(runCommand, 1)).action(run);

  const rerunCommand = exam
    .command('rerun')
    .description('sit again only what ended in an error or was cancelled')
    .argument('<run>', "the run's id")
    .option('--command <command>', 'the program, if the candidate is a command');
  withOutputOptions(rerunCommand).action(rerun);
}

async function run(paths: string[], options: RunOptions): Promise<void> {
  const { suite, command, candidate = UNNAMED_COMMAND } = options;
  if ((candidate === UNNAMED_COMMAND) === (command === undefined)) {
    throw new CommandError('Give either --candidate or --command.');
  }
  if ((paths.length === 0) === (suite === undefined)) {
    throw new CommandError('Give either paths or --suite.');
  }
  checkOutputs(options);
  const sitter = command === undefined ? undefined : commandSitter(command);
  const invigil = connect();
  const scenarios =
    suite === undefined ? await importScenarios(invigil, paths, options.tag) : undefined;
  const body = {
    candidate,
    suite,
    scenarios,
    passMark: options.minAccuracy,
    ...settingsOf(options),
  };
  const id = await follow(invigil, () => invigil.call(routes.createExamRun, { body }), sitter);
  await printReport(invigil, id, options, RESTART_SECONDS);
}

async function rerun(first: string, options: RerunOptions): Promise<void> {
  const { command } = options;
  checkOutputs(options);
  const invigil = connect();
  const params = { id: first };
  const { candidate } = await invigil.call(routes.getExamRun, { params });
  if (command === undefined && candidate.name === UNNAMED_COMMAND) {
    throw new CommandError('Give --command again: the server keeps no command.');
  }
  if (command !== undefined && candidate.kind !== 'command') {
    throw new CommandError(`The candidate of that run, ${candidate.name}, is not a command.`);
  }
  const sitter = command === undefined ? undefined : commandSitter(command);
  const id = await follow(invigil, () => invigil.call(routes.rerunExamRun, { params }), sitter);
  await printReport(invigil, id, options, RESTART_SECONDS);
}
