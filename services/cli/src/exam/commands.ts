import type { Command } from 'commander';
import { addDetectCommand } from './detect';
import { addRenderCommand } from './render';

export function addExamCommands(exam: Command): void {
  exam.showHelpAfterError();
  addDetectCommand(exam);
  addRenderCommand(exam);
}
