import { wilson } from './wilson';

// Newcombe (1998), "Two-sided confidence intervals for the single proportion", method 3.
it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('gives the published interval for %i of %i', (successes, n, low, high) => {
  expect(wilson(successes, n)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

it('reaches exactly 1 when all succeed, and knows nothing without a trial', () => {
  expect(wilson(48, 48)[1]).toBe(1);
  expect(wilson(0, 0)).toEqual([0, 1]);
});
