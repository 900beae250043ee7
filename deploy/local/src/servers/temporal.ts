import { join } from 'node:path';
import type { DataFolder } from '../data-folder';
import { LOOPBACK } from '../ports';
import { provideTemporal } from '../programs/provide';
import type { Server } from './supervisor';

/** Temporal's single-binary server, on SQLite in the data folder. */
export async function temporal(folder: DataFolder, port: number): Promise<Server> {
  const home = folder.subfolder('temporal');
  return {
    name: 'temporal',
    tier: 'store',
    program: await provideTemporal(),
    args: [
      ...['server', 'start-dev', '--headless', '--ip', LOOPBACK, '--port', String(port)],
      ...['--db-filename', join(home, 'temporal.db'), '--log-level', 'error'],
      ...['--sqlite-pragma', 'journal_mode=WAL', '--sqlite-pragma', 'synchronous=FULL'],
      ...['--dynamic-config-value', 'history.transferProcessorMaxPollRPS=1000'],
    ],
    options: { env: { HOME: home, TEMPORAL_VERSION_CHECK_DISABLED: '1' } },
    stopSignal: 'SIGINT',
    isReady: (log) => log.includes(`${LOOPBACK}:${port}`) || log.includes(`localhost:${port}`),
  };
}
