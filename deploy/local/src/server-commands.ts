import { wholeNumber } from '@invigil/cli/frame';
import { DEFAULT_PORTS, type ProcessName, serviceName } from '@invigil/contracts';
import { Argument, type Command } from 'commander';
import { defaultDataFolder } from './data-folder';
import { stopRequested } from './host/newer-node';
import { assertFree } from './host/ports';
import { up, type UpOptions } from './up/up';
import { type Services, withServices } from './with-services';

/** The commands that keep running. */
export function addServerCommands(program: Command, load: () => Promise<Services>): void {
  const port = wholeNumber(0, 65_535);

  program
    .command('up')
    .description('run Invigil here, with its own PostgreSQL and Temporal')
    .option(
      '--port <number>',
      'the port of the API; 0 picks a free one',
      port,
      DEFAULT_PORTS.gateway,
    )
    .option('--data <folder>', 'where everything is stored', defaultDataFolder())
    .option('--split', 'one process for each service, with Apache Kafka between them')
    .option('--demo', 'on the first start, load the bundled samples and try each job')
    .action((options: UpOptions) => withServices(load, (services) => up(options, services)));

  program
    .command('serve')
    .description('run one service, on your own PostgreSQL, Temporal and Kafka')
    .addArgument(new Argument('<name>').choices(['gateway', ...serviceName.options]))
    .option('--port <number>', 'the port to listen on (default: 7420 to 7426, by service)', port)
    .action((name: ProcessName, options: { port?: number }) =>
      withServices(load, (services) => serve(name, options.port ?? DEFAULT_PORTS[name], services)),
    );
}

async function serve(name: ProcessName, port: number, services: Services): Promise<void> {
  const settings = new services.Settings(process.env);
  await assertFree(port, settings.values.INVIGIL_HOST);
  const stopping = stopRequested();
  const running = await Promise.race([services.startOne(name, settings, port), stopping]);
  await stopping;
  await running?.stop();
}
