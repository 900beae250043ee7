import { join } from 'node:path';

/** A file of the installed package or the checkout. This code runs from a bundle in its `dist/`. */
export function packageFile(...path: string[]): string {
  return join(__dirname, '..', ...path);
}
