import type { Command } from 'commander';
import { addEvalCommand } from './eval/command';

export function addGateCommands(gate: Command): void {
  gate.showHelpAfterError();
  addEvalCommand(gate);
}
