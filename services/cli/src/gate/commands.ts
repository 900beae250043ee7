import type { Command } from 'commander';
import { addEvalCommand } from './eval/command';
import { addExplainCommand } from './explain';
import { addHookCommands } from './hook/commands';

export function addGateCommands(gate: Command): void {
  gate.showHelpAfterError();
  addEvalCommand(gate);
  addExplainCommand(gate);
  addHookCommands(gate);
}
