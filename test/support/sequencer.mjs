import TestSequencer from '@jest/test-sequencer';

const LAST = '/test/e2e/verify.test.ts';

/** By path, so that files meet a shared stack in the same order on every run. The one that checks what all stored goes last. */
export default class Sequencer extends TestSequencer {
  /** @type {TestSequencer['sort']} */
  sort(tests) {
    const rank = (/** @type {{ path: string }} */ { path }) => Number(path.endsWith(LAST));
    return tests.toSorted((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : 1));
  }
}
