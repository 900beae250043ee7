import type { Command } from 'commander';
import { addEvalCommand } from './eval/command';
import { addHookCommands } from './hook/commands';

export function addGateCommands(gate: Command): void {
  gate.showHelpAfterError();
  addEvalCommand(gate);
  addHookCommands(gate);
}
