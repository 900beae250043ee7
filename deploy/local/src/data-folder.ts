import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CommandError, homeFolder, localServer, onFile } from '@invigil/cli/basics';
import { z } from 'zod';
import { createJsonFile, readJsonFile, writeJsonFile } from './json-file';
import { userProcessId } from './host/newer-node';
import { RunLock } from './run-lock';

export const MANIFEST = 'invigil.json';

export function defaultDataFolder(): string {
  return join(homeFolder(), 'data');
}

export function lastDataFolder(): string {
  return localServer('data') ?? defaultDataFolder();
}

export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

const manifest = z.object({
  format: z.literal(1),
  secret: z.string(),
  /** Set while a change of secret is unfinished. */
  nextSecret: z.string().optional(),
  postgresPassword: z.string(),
  postgresMajor: z.int().optional(),
  /** The demo runs only in a folder that has never been started. */
  started: z.boolean().optional(),
  /** Set once somebody knows the admin's password. */
  adminEmail: z.string().optional(),
});
type Manifest = z.infer<typeof manifest>;

/** Everything that `invigil up` stores. It holds the servers' secrets, and no person's credential. */
export class DataFolder {
  private constructor(readonly path: string) {}

  static create(given: string): DataFolder {
    const folder = new DataFolder(resolve(given));
    onFile(folder.path, () => mkdirSync(folder.path, { recursive: true, mode: 0o700 }));
    if (!existsSync(folder.manifestFile) && existsSync(join(folder.path, 'postgres'))) {
      throw new CommandError(
        `${folder.path} has a postgres folder but no invigil.json to open it with.`,
      );
    }
    createJsonFile(folder.manifestFile, {
      format: 1,
      secret: randomSecret(),
      postgresPassword: randomSecret(),
    });
    return folder;
  }

  static existing(given: string): DataFolder {
    const folder = new DataFolder(resolve(given));
    if (existsSync(folder.manifestFile)) return folder;
    throw new CommandError(
      `${folder.path} is not a data folder of Invigil's. Name one with --data.`,
    );
  }

  get manifest(): Manifest {
    const read = readJsonFile(this.manifestFile, manifest);
    if (!read) throw new CommandError(`${this.manifestFile} has gone.`);
    return read;
  }

  remember(facts: Partial<Manifest>): void {
    writeJsonFile(this.manifestFile, { ...this.manifest, ...facts });
  }

  subfolder(name: 'postgres' | 'temporal' | 'kafka' | 'logs'): string {
    const path = join(this.path, name);
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return path;
  }

  lock() {
    return RunLock.take(join(this.path, 'run.json'), userProcessId());
  }

  private get manifestFile(): string {
    return join(this.path, MANIFEST);
  }
}
