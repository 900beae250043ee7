import type { Command } from 'commander';
import { addApprovalCommands } from './approvals/commands';
import { addEvalCommand } from './eval/command';
import { addExplainCommand } from './explain';
import { addHookCommands } from './hook/commands';
import { addMcpCommand } from './mcp/command';
import { addPolicyCommands } from './policy';
import { addPracticeCommands } from './practice';
import { addStandingCommands } from './standing';

export function addGateCommands(gate: Command): void {
  gate.showHelpAfterError();
  addPolicyCommands(gate);
  addApprovalCommands(gate);
  addStandingCommands(gate);
  addPracticeCommands(gate);
  addEvalCommand(gate);
  addExplainCommand(gate);
  addHookCommands(gate);
  addMcpCommand(gate);
}
