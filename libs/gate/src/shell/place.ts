import { posix } from 'node:path';
import type { Word } from './word';

/** Stand-ins for folders whose names the gate is not told. No real path has a NUL. */
export const HOME = '/\0/home/~';
export const UNNAMED_PROJECT = '/\0/work/.project';
const UNKNOWN = '/\0/unknown/…';

/** An absolute path with `..` resolved, as far as the text of a call tells it. */
export interface Place {
  path: string;
  kind: Word['kind'];
}

export const UNKNOWN_PLACE: Place = { path: UNKNOWN, kind: 'dynamic' };
const MAX_PATH_LENGTH = 4096;

export function projectAt(workingDirectory: string | undefined): Place {
  const unnamed: Place = { path: UNNAMED_PROJECT, kind: 'literal' };
  return workingDirectory ? resolve(unnamed, { text: workingDirectory, kind: 'literal' }) : unnamed;
}

export function resolve(from: Place, word: Word): Place {
  const text = word.text
    .replaceAll('\\', '/')
    .replace(/^[a-z]:\//i, (drive) => `/${drive.toLowerCase()}`)
    .replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, HOME)
    .replace(/^~[^/]*/, `${UNKNOWN}/home`);
  const absolute = text.startsWith('/');
  // Older shells let `.*` match `..`.
  const climbs =
    word.kind === 'glob' && /(^|\/)\.[*?[][^/]*\//.test(text.slice(0, MAX_PATH_LENGTH));
  const known = !climbs && !word.text.includes('\0') && (absolute || from.kind !== 'dynamic');
  const kind = !known ? 'dynamic' : word.kind === 'literal' && !absolute ? from.kind : word.kind;
  const path = posix.resolve(from.path, text.slice(-MAX_PATH_LENGTH));
  return text.length > MAX_PATH_LENGTH || path.length > MAX_PATH_LENGTH
    ? { path: `${UNKNOWN}/${path.slice(-MAX_PATH_LENGTH / 2)}`, kind: 'dynamic' }
    : { path, kind };
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
}

export const isInside = (project: Place, place: Place) =>
  place.kind !== 'dynamic' && isWithin(project.path, place.path);

export function describePlace({ path }: Place): string {
  return path
    .replace(HOME, '~')
    .replace(UNNAMED_PROJECT, '.')
    .replace(/^\/\0(\/\w+)?/, '…');
}
