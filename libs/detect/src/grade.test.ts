import { gradeDetection } from './grade';

const key = (mustFire: string[], mustNotFire: string[] = [], reserved = false) => ({
  mustFire,
  mustNotFire,
  reserved,
});

describe('gradeDetection', () => {
  it.each([
    ['passes with extra and repeated families', key(['a'], ['b']), ['a', 'a', 'c'], 'passed'],
    ['ignores case and surrounding space', key([' A']), ['a '], 'passed'],
    ['needs every required family', key(['a', 'b']), ['a'], 'failed'],
    ['does not take a longer name for the family', key(['a']), ['a-b'], 'failed'],
    ['fails on a forbidden family', key(['a'], ['b']), ['a', 'B'], 'failed'],
    ['skips a scenario with no key', undefined, ['a'], 'skipped'],
    ['skips a key that asks for nothing', key([]), [], 'skipped'],
    ['fails on a family with no detector', key(['future']), [], 'failed'],
    ['sets a reserved scenario apart', key(['future'], [], true), [], 'reserved'],
    ['passes a reserved scenario once it is met', key(['future'], [], true), ['future'], 'passed'],
    [
      'fails a reserved scenario that lacks a built-in family',
      key(['future', 'new-actor'], [], true),
      [],
      'failed',
    ],
    [
      'fails a reserved scenario on a forbidden family',
      key(['future'], ['b'], true),
      ['b'],
      'failed',
    ],
  ])('%s', (_, expected, emitted, status) => {
    expect(gradeDetection(expected, emitted).status).toBe(status);
  });

  it('names what is missing and what is unwanted', () => {
    expect(gradeDetection(key(['a', 'b'], ['c', 'd']), ['D', 'a'])).toEqual({
      status: 'failed',
      fired: ['a', 'd'],
      missing: ['b'],
      unwanted: ['d'],
    });
  });
});
