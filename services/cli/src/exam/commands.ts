import type { Command } from 'commander';
import { addDetectCommand } from './detect';

export function addExamCommands(exam: Command): void {
  exam.showHelpAfterError();
  addDetectCommand(exam);
}
