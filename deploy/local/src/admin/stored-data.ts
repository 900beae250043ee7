import { CommandError } from '@invigil/cli/basics';
import type { DataFolder } from '../data-folder';
import { freePort } from '../host/ports';
import { RunLock } from '../run-lock';
import { postgres, postgresUrl } from '../servers/postgres';
import { Supervisor } from '../servers/supervisor';

/** Whether a command is to work on the database of the settings, and not on a data folder's. */
export function usesOwnDatabase({ data }: { data?: string }): boolean {
  const { INVIGIL_DATABASE_URL, INVIGIL_DATABASE_URL_FILE } = process.env;
  return Boolean(INVIGIL_DATABASE_URL || INVIGIL_DATABASE_URL_FILE) && !data;
}

/** Uses the PostgreSQL of a running `up`, or else runs one for the moment. */
export async function withPostgres<T>(
  folder: DataFolder,
  use: (database: { url: string; isShared: boolean }) => Promise<T>,
): Promise<T> {
  const lock = await folder.lock();
  if (!(lock instanceof RunLock)) {
    const { postgresPort } = lock;
    if (postgresPort) return use({ url: postgresUrl(folder, postgresPort), isShared: true });
    throw new CommandError('Invigil is still starting on this data folder. Try again shortly.');
  }
  const supervisor = new Supervisor(folder, lock);
  try {
    const port = await freePort();
    await supervisor.start(await postgres(folder, port));
    return await use({ url: postgresUrl(folder, port), isShared: false });
  } finally {
    await supervisor.stopAll();
    lock.release();
  }
}
