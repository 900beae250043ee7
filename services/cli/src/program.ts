import { Command } from 'commander';
import { addAuditCommands } from './audit/commands';
import { addContentCommands } from './content/commands';
import { addDrillCommands } from './drill/commands';
import { addExamCommands } from './exam/commands';
import { emptyProgram } from './frame';
import { addGateCommands } from './gate/commands';
import { addPeopleCommands } from './people/commands';
import { addNotifyCommands } from './notify/commands';
import { addPrivacyCommand } from './privacy';
import { addSignInCommands } from './sign-in/commands';
import { addVerifyCommand } from './verify';

/** `addLocal` adds the commands that run services, which the CLI itself knows nothing of. */
export function createProgram(addLocal: (program: Command, admin: Command) => void): Command {
  const program = emptyProgram();
  const admin = new Command('admin').description('look after people, agents and the server');
  addLocal(program, admin.copyInheritedSettings(program));
  addSignInCommands(program);
  addContentCommands(
    program.command('content').description('draft, check and import content files'),
  );
  addDrillCommands(program.command('drill').description('assign drills and report on them'));
  addExamCommands(program.command('exam').description('test alert-triage agents and detectors'));
  addGateCommands(program.command('gate').description("rule on agents' tool calls"));
  addNotifyCommands(program.command('notify').description('manage webhooks, Slack and mail'));
  addAuditCommands(program.command('audit').description('verify and export the audit trail'));
  addVerifyCommand(program);
  addPeopleCommands(admin);
  addPrivacyCommand(admin);
  return program.addCommand(admin);
}
