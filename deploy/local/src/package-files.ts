import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

/** A file of the installed package or the checkout. This code runs from a bundle in its `dist/`. */
export function packageFile(...path: string[]): string {
  return join(__dirname, '..', ...path);
}

export function packageVersion(): string {
  const manifest: unknown = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
  return z.object({ version: z.string() }).parse(manifest).version;
}
