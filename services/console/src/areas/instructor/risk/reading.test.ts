import { readingOf } from './reading';

it.each([
  ['a person with no evidence is untested, not 50', { risk: 50, evidence: 0 }, 'untested'],
  ['a group with no evidence is untested', { risk: null, evidence: null, people: 0 }, 'untested'],
  ['a group of four is withheld', { risk: null, evidence: null, people: 4 }, 'withheld'],
  ["a person's one result is thin", { risk: 66.67, evidence: 1 }, 'thin'],
  ["a person's two fresh results are firm", { risk: 75, evidence: 2 }, 'firm'],
  ['one result from each of five is thin', { risk: 20, evidence: 5, people: 5 }, 'thin'],
  ['two from each of five are firm', { risk: 20, evidence: 10, people: 5 }, 'firm'],
])('%s', (_, figure, state) => {
  expect(readingOf(figure).state).toBe(state);
});

it.each([
  [29.4, 'low'],
  [29.5, 'moderate'],
  [45, 'raised'],
  [59.6, 'high'],
])('bands %d by the whole number that is shown', (risk, band) => {
  expect(readingOf({ risk, evidence: 3 })).toMatchObject({ band });
});
