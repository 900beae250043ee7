import { BackOff, waitAfter } from './back-off';

describe('backing off', () => {
  it.each([
    [1, { retryAfterMs: 7000 }, 7000],
    [1, {}, 1000],
    [3, {}, 4000],
    [1, { retryAfterMs: 86_400_000 }, 300_000],
  ])('after attempt %d and %j waits %d ms', (attempt, slowDown, ms) => {
    expect(waitAfter(attempt, slowDown)).toBe(ms);
  });

  it('gives up after eight attempts, with the last result', async () => {
    let calls = 0;
    const { signal } = new AbortController();
    expect(
      await new BackOff().attempt(
        async () => ++calls,
        () => ({ retryAfterMs: 0 }),
        signal,
      ),
    ).toBe(8);
  });
});
