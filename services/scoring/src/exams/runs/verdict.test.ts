import { verdictOf } from './verdict';

it.each([
  ['good', 0.9, 0.9, 'passed'],
  ['good', 0.89, 0.9, 'failed'],
  ['good', 0, null, 'passed'],
  ['regression', 0.95, 0.9, 'regressed'],
  ['inconclusive', 0.1, 0.9, 'inconclusive'],
])('a %s run with accuracy %d and pass mark %s is %s', (outcome, accuracy, passMark, verdict) => {
  expect(verdictOf(outcome, accuracy, passMark)).toBe(verdict);
});
