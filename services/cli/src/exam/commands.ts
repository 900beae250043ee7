import type { Command } from 'commander';
import { addDetectCommand } from './detect';
import { addNewCommand } from './new';
import { addRenderCommand } from './render';

export function addExamCommands(exam: Command): void {
  exam.showHelpAfterError();
  addDetectCommand(exam);
  addRenderCommand(exam);
  addNewCommand(exam);
}
