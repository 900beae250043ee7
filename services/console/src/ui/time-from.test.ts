import { timeFrom } from './time-from';

it.each([
  [-59, 'en', 'now'],
  [5, 'en', 'now'],
  [-60, 'en', '1 minute ago'],
  [3 * 3600, 'en', 'in 3 hours'],
  [2 * 86_400 - 5, 'en', 'in 2 days'],
  [-400 * 86_400, 'en', '1 year ago'],
  [-2 * 86_400, 'id', '2 hari yang lalu'],
])('tells %d seconds from now in %s as "%s"', (seconds, language, told) => {
  expect(timeFrom(0, seconds * 1000, language)).toBe(told);
});
