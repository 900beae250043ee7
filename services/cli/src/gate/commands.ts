import type { Command } from 'commander';

export function addGateCommands(gate: Command): void {
  gate.showHelpAfterError();
}
