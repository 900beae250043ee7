import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isInstalled, programsFolder } from './folder';

/** Every program of this name: those that Invigil fetched first, then those on the PATH. */
export function programsNamed(name: string, otherFolders: string[] = []): string[] {
  const folders = [
    ...foldersIn(programsFolder())
      .filter(isInstalled)
      .map((folder) => join(folder, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter).filter(Boolean),
    ...otherFolders,
  ];
  const found = folders.map((folder) => join(folder, name)).filter((path) => existsSync(path));
  return [...new Set(found)];
}

/** Where packagers put PostgreSQL's server, which is often not on the PATH. Newest first. */
export function postgresFolders(): string[] {
  return [
    ...foldersIn('/usr/lib/postgresql'),
    ...['/usr', '/opt/homebrew/opt', '/usr/local/opt']
      .flatMap(foldersIn)
      .filter((folder) => /pgsql-|postgresql@/.test(folder)),
  ].map((folder) => join(folder, 'bin'));
}

/** A program that is installed with another, wherever a link to that one stands. */
export function beside(program: string, name: string): string {
  return join(realpathSync(program), '..', name);
}

function foldersIn(parent: string): string[] {
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names
    .sort()
    .reverse()
    .map((name) => join(parent, name));
}
