import { tell } from '@invigil/cli';
import { type ServiceName, serviceName } from '@invigil/contracts';
import { Argument, type Command } from 'commander';
import { DataFolder, defaultDataFolder, lastDataFolder } from './data-folder';
import { doctor } from './doctor/doctor';
import { packageVersion } from './package-files';
import { changeSecret } from './admin/change-secret';
import { resetPassword } from './admin/reset-password';
import { addServerCommands } from './server-commands';
import { type Services, withServices } from './with-services';

const LAST_USED = 'the data folder (default: that of the last `invigil up`)';

export function addLauncherCommands(
  program: Command,
  admin: Command,
  load: () => Promise<Services>,
): void {
  program.version(packageVersion(), '--version', 'print the version');

  addServerCommands(program, load);

  program
    .command('migrate')
    .description('bring the schemas in INVIGIL_DATABASE_URL up to date, and end')
    .addArgument(new Argument('[name]', "only this service's").choices(serviceName.options))
    .action((name?: ServiceName) =>
      withServices(load, (services) => migrate(name ? [name] : serviceName.options, services)),
    );

  program
    .command('doctor')
    .description('check the programs, data folder, settings, server, model and agent hosts')
    .option('--data <folder>', LAST_USED)
    .option('--json', 'print {ok, checks: [{name, status, detail}]}')
    .option('--no-hosts', "leave out the agent hosts' settings")
    .action((options: { data?: string; json?: boolean; hosts: boolean }) =>
      doctor({ ...options, data: options.data ?? lastDataFolder() }, load),
    );

  admin
    .command('backup <file>')
    .description('write the data folder of a stopped `invigil up` to a new .tar.gz file')
    .option('--data <folder>', LAST_USED)
    .action(async (file: string, { data = lastDataFolder() }: { data?: string }) => {
      await (await import('./admin/backup')).backup(file, DataFolder.existing(data));
    });

  admin
    .command('restore <file>')
    .description('unpack a backup into a new or empty data folder')
    .option('--data <folder>', 'where to put it', defaultDataFolder())
    .action(async (file: string, { data }: { data: string }) => {
      await (await import('./admin/backup')).restore(file, data);
    });

  admin
    .command('change-secret')
    .description("change a stopped deployment's secret, or finish a change")
    .addArgument(new Argument('[name]', "only this service's data").choices(serviceName.options))
    .option('--data <folder>', LAST_USED)
    .option('--lost', 'go on without the old secret, and give up what only it can open or prove')
    .action((only: ServiceName | undefined, options: { data?: string; lost?: boolean }) =>
      withServices(load, (services) => changeSecret({ ...options, only }, services)),
    );

  admin
    .command('reset-password')
    .description('give the admin a new random password, and show it')
    .option('--data <folder>', LAST_USED)
    .option('--json', 'print {email, password}')
    .action((options: { data?: string; json?: boolean }) =>
      withServices(load, (services) => resetPassword(options, services)),
    );
}

async function migrate(names: readonly ServiceName[], services: Services): Promise<void> {
  const settings = new services.Settings(process.env);
  for (const name of names) {
    await services.migrate(name, settings);
    tell(`The schema ${name} is up to date.`);
  }
}
