import { Command, CommanderError } from 'commander';
import { CommandError, EXIT } from './command-error';
import { addExamCommands } from './exam/commands';
import { addGateCommands } from './gate/commands';
import { tell } from './terminal';

export function createProgram(): Command {
  const program = new Command('invigil')
    .description('Tests the judgement of people and AI agents, and gates what agents may do.')
    .enablePositionalOptions()
    .exitOverride();
  addExamCommands(program.command('exam').description('test alert-triage agents and detectors'));
  addGateCommands(program.command('gate').description("rule on agents' tool calls"));
  return program;
}

export async function run(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
    } else if (error instanceof CommandError) {
      tell(`invigil: ${error.message}`);
      process.exitCode = error.exitStatus;
    } else {
      throw error;
    }
  }
}
