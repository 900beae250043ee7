import TestSequencer from '@jest/test-sequencer';

const LAST = '/test/e2e/verify.test.ts';

/** Jest's own order, but for the file that checks what all the others stored. */
export default class Sequencer extends TestSequencer {
  /** @type {TestSequencer['sort']} */
  async sort(tests) {
    const sorted = await super.sort(tests);
    return sorted.toSorted((a, b) => Number(a.path.endsWith(LAST)) - Number(b.path.endsWith(LAST)));
  }
}
