import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { CommandError, recordLocalServer, tell } from '@invigil/cli/basics';
import type { RunningProcess, Settings } from '@invigil/platform';
import type { Services } from '../with-services';
import { DataFolder } from '../data-folder';
import { collectGarbage, limitHeapGrowth } from '../host/memory';
import { stopRequested } from '../host/newer-node';
import { assertFree, freePort, LOOPBACK } from '../host/ports';
import { randomPassword } from '../admin/reset-password';
import { packageFile } from '../package-files';
import { RunLock } from '../run-lock';
import { kafka } from '../servers/kafka';
import { postgres, postgresUrl } from '../servers/postgres';
import { serviceProcesses } from '../servers/services';
import { Supervisor } from '../servers/supervisor';
import { temporal } from '../servers/temporal';
import { welcome } from './welcome';

export interface UpOptions {
  port: number;
  data: string;
  split?: boolean;
  demo?: boolean;
}

/** For the services to close down, once their last request has had its time. */
const CLOSING_SECONDS = 5;

/** Runs everything in the foreground until told to stop, and then stops all that it started. */
export async function up(options: UpOptions, services: Services): Promise<void> {
  const folder = DataFolder.create(options.data);
  const lock = await folder.lock();
  if (!(lock instanceof RunLock)) {
    throw new CommandError(
      `The data folder ${folder.path} is already in use by process ${lock.owner.pid}. Stop that, or choose another with --data.`,
    );
  }

  const run = new LocalRun(options, services, folder, lock, new Supervisor(folder, lock));
  const stopping = stopRequested().then(() => tell('Stopping...'));
  try {
    await Promise.race([run.start().then(() => stopping), stopping]);
  } finally {
    await run.stop();
    lock.release();
  }
}

/** `up` brings its own servers and secret, so the addresses and credentials of others must not reach them. */
function withoutOtherServers(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const ofOthers = /^INVIGIL_((OLD_)?SECRET|PREFIX|DATABASE_(?!POOL)|KAFKA_|TEMPORAL_)/;
  return Object.fromEntries(Object.entries(environment).filter(([name]) => !ofOthers.test(name)));
}

class LocalRun {
  private embedded?: RunningProcess;
  private shutdownSeconds = 0;

  constructor(
    private readonly options: UpOptions,
    private readonly services: Services,
    private readonly folder: DataFolder,
    private readonly lock: RunLock,
    private readonly supervisor: Supervisor,
  ) {}

  async start(): Promise<void> {
    const { options, services, folder, supervisor } = this;
    const port = options.port || (await freePort());
    const ports = {
      postgresPort: await freePort(),
      temporalPort: await freePort(),
      kafkaPort: options.split ? await freePort() : undefined,
    };
    const settings = new services.Settings(this.environment(port, ports));
    this.shutdownSeconds = settings.values.INVIGIL_SHUTDOWN_SECONDS;
    const model = new services.ConfiguredModel(settings).model.name;
    await assertFree(port, settings.values.INVIGIL_HOST);

    const stores = [
      await postgres(folder, ports.postgresPort),
      await temporal(folder, ports.temporalPort),
      ...(ports.kafkaPort ? [await kafka(folder, ports.kafkaPort)] : []),
    ];
    tell('Starting...');
    await Promise.all(stores.map((store) => supervisor.start(store)));
    this.lock.note(ports);
    // Before any schema is migrated, and in split mode before any process is started.
    await services.testSecret(settings);

    const admin = await this.admin(settings);

    const url = settings.urlOf('gateway');
    recordLocalServer({ url, data: folder.path });
    if (options.split) {
      const processes = await serviceProcesses(settings.environment, port);
      this.lock.note({
        serviceUrls: Object.fromEntries(processes.map(({ name, url }) => [name, url])),
      });
      await Promise.all(processes.map((each) => supervisor.start(each)));
    } else {
      this.embedded = await services.startAll(settings, port);
    }

    const isNew = !folder.manifest.started;
    folder.remember({ started: true });
    const { email, password = settings.values.INVIGIL_ADMIN_PASSWORD, newPassword } = admin;
    if (options.demo && isNew && password) {
      // In a thread, so that the server keeps nothing of what the demo loads.
      const demo = new Worker(packageFile('dist/demo.js'), {
        workerData: { url, email, password },
      });
      await once(demo, 'exit').catch((error: unknown) => {
        tell(`The demo did not finish: ${String(error)}`);
      });
    }
    limitHeapGrowth();
    await collectGarbage();
    process.stdout.write(
      welcome({ ...options, url, data: folder.path, model, email, newPassword }),
    );
    folder.remember({ adminEmail: email });
  }

  async stop(): Promise<void> {
    const patienceMs = (this.shutdownSeconds + CLOSING_SECONDS) * 1000;
    await Promise.race([this.embedded?.stop(), sleep(patienceMs)]);
    await this.supervisor.stopAll(patienceMs);
  }

  /** Makes the first admin. A made-up password is made again on each start until one has lived to show it. */
  private async admin(settings: Settings) {
    const { adminEmail } = this.folder.manifest;
    if (adminEmail) return { email: adminEmail };

    const { INVIGIL_ADMIN_EMAIL: email, INVIGIL_ADMIN_PASSWORD: given } = settings.values;
    const password = given ?? randomPassword();
    await this.services.resetAdminPassword(settings, password);
    if (given) this.folder.remember({ adminEmail: email });
    return { email, password, newPassword: given ? undefined : password };
  }

  private environment(
    port: number,
    ports: { postgresPort: number; temporalPort: number; kafkaPort?: number },
  ) {
    const host = process.env.INVIGIL_HOST || LOOPBACK;
    const reachable = ['0.0.0.0', '::'].includes(host) ? LOOPBACK : host;
    return {
      INVIGIL_LOG_LEVEL: 'warn',
      ...withoutOtherServers(process.env),
      INVIGIL_DATA: this.folder.path,
      INVIGIL_SECRET: this.folder.manifest.secret,
      INVIGIL_GATEWAY_URL: `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`,
      INVIGIL_DATABASE_URL: postgresUrl(this.folder, ports.postgresPort),
      INVIGIL_TEMPORAL_ADDRESS: `${LOOPBACK}:${ports.temporalPort}`,
      INVIGIL_TEMPORAL_NAMESPACE: 'default',
      INVIGIL_KAFKA_BROKERS: ports.kafkaPort ? `${LOOPBACK}:${ports.kafkaPort}` : undefined,
    };
  }
}
