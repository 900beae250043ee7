import { type Command, Option } from 'commander';
import { wholeNumber } from '../../options';
import { tell } from '../../terminal';
import { runHook } from '.';
import { DEFAULT_DEADLINE_SECONDS, MAX_DEADLINE_SECONDS } from './flags';
import { HOST_NAMES, type HostName } from './hosts';
import { hostSetup } from './setup';

const hostOption = () =>
  new Option('--host <host>', "the agent's host").choices(HOST_NAMES).makeOptionMandatory();

export function addHookCommands(gate: Command): void {
  // Listed here for the help. The hook reads its own flags, and has an entry that skips commander.
  gate
    .command('hook')
    .description("ask about the tool call on standard input, and answer in the host's protocol")
    .addOption(hostOption())
    .option('--deadline <seconds>', 'deny by this time', String(DEFAULT_DEADLINE_SECONDS))
    .option('--skip-host-checks', "let an allowed call skip Claude Code's own permission prompt")
    .action(() => runHook(process.argv.slice(process.argv.indexOf('hook') + 1)));

  gate
    .command('setup')
    .description('print the settings that make a host ask the gate')
    .addOption(hostOption())
    .option(
      '--deadline <seconds>',
      'how long the hook waits for an approval',
      wholeNumber(1, MAX_DEADLINE_SECONDS),
      300,
    )
    .action(({ host, deadline }: { host: HostName; deadline: number }) => {
      const { settings, steps } = hostSetup(host, process.argv.slice(0, 2), deadline);
      process.stdout.write(`${JSON.stringify(settings, null, 2)}\n`);
      steps.forEach((step) => tell(step));
    });
}
