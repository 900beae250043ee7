import type { Command } from 'commander';
import { addExplainCommand } from './explain';
import { addEvalCommand } from './eval/command';
import { addHookCommands } from './hook/commands';

export function addGateCommands(gate: Command): void {
  addExplainCommand(gate);
  gate.showHelpAfterError();
  addEvalCommand(gate);
  addHookCommands(gate);
}
