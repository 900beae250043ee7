import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { FileProblem } from '@invigil/contracts';
import { CommandError } from './command-error';

export interface InputFile {
  path: string;
  bytes: Buffer;
}

/** The named files, and the YAML files in the named folders except under names starting with `_` or `.`. */
export function readYamlFiles(paths: readonly string[]): InputFile[] {
  const seen = new Set<string>();
  const collect = (path: string, named: boolean): string[] => {
    const real = onFile(path, () => realpathSync(path));
    if (seen.has(real)) return [];
    seen.add(real);
    if (!statSync(real).isDirectory()) return named || /\.ya?ml$/i.test(path) ? [path] : [];
    return onFile(path, () => readdirSync(path))
      .filter((name) => !/^[_.]/.test(name))
      .sort()
      .flatMap((name) => collect(join(path, name), false));
  };

  const files = paths.flatMap((path) => collect(path, true));
  if (files.length === 0) throw new CommandError(`There is no YAML file in ${paths.join(', ')}.`);
  return files.map(readInputFile);
}

export function readInputFile(path: string): InputFile {
  return { path, bytes: onFile(path, () => readFileSync(path)) };
}

/** Runs a file operation, and turns its failure into a line that names the file. */
export function onFile<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    if (!(error instanceof Error && 'errno' in error)) throw error;
    const cause = getSystemErrorMap().get(Number(error.errno))?.[1] ?? error.message;
    throw new CommandError(`${path}: ${cause}.`);
  }
}

export function describeProblem(path: string, problem: FileProblem): string {
  return `${path}:${problem.line}: ${problem.severity}: ${problem.message} [${problem.code}]`;
}
