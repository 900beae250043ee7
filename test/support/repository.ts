import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const root = resolve(__dirname, '../..');

const referenceFolder = resolve(root, process.env.INVIGIL_REFERENCE ?? '../shared/reference');

/** A path among other people's files, which are not part of this repository. */
export const reference = (...path: string[]) => join(referenceFolder, ...path);

/** `describe`, or a skipped one where the reference files are absent. Read them inside the tests. */
export const describeWithReference = (name: string, body: () => void) =>
  (existsSync(referenceFolder) ? describe : describe.skip)(name, body);

export const readJsonLines = (path: string) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** An empty folder that is removed when the enclosing tests are done. Call it while defining them. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'invigil-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
