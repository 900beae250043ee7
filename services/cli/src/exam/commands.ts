import type { Command } from 'commander';

export function addExamCommands(exam: Command): void {
  exam.showHelpAfterError();
}
