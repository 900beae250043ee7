import type { Command } from 'commander';
import { addCandidateCommands } from './candidates';
import { addDetectCommand } from './detect';
import { addMcpCommand } from './mcp/command';
import { addNewCommand } from './new';
import { addRenderCommand } from './render';
import { addRunCommands } from './run/commands';
import { addRunnerCommand } from './run/runner';
import { addRunListCommands } from './runs';
import { addScheduleCommands } from './schedules';
import { addSuiteCommands } from './suites';

export function addExamCommands(exam: Command): void {
  exam.showHelpAfterError();
  addRunCommands(exam);
  addRunListCommands(exam);
  addCandidateCommands(
    exam.command('candidate').description('store the agents and models to examine'),
  );
  addSuiteCommands(exam.command('suite').description('name sets of scenarios'));
  addScheduleCommands(exam.command('schedule').description('examine a candidate again and again'));
  addRunnerCommand(exam);
  addMcpCommand(exam);
  addDetectCommand(exam);
  addRenderCommand(exam);
  addNewCommand(exam);
}
