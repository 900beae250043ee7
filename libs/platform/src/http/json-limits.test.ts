import { excessOf } from './json-limits';

const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);
const listOf = (items) => JSON.stringify(Array(items).fill(0));

it.each([
  ['200 levels', nested(200), undefined],
  ['201 levels', nested(201), 'nests deeper than 200 levels'],
  ['many shallow lists', JSON.stringify(Array(1000).fill([[1]])), undefined],
  ['250,000 values', listOf(249_999), undefined],
  ['250,001 values', listOf(250_000), 'has more than 250,000 values'],
  ['marks inside text', JSON.stringify(['\\', `"${'[,'.repeat(300_000)}`]), undefined],
])('finds the excess, if any, of %s', (_, json, excess) => {
  expect(excessOf(Buffer.from(json))).toBe(excess);
});
