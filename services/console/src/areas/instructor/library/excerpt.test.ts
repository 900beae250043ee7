import { excerpt } from './excerpt';

const source = Array.from({ length: 20 }, (_, index) => `line ${index + 1}\n`).join('');

it('keeps three lines on each side of a problem, and marks what is skipped', () => {
  const lines = excerpt(source, [{ line: 12 }, { line: 1 }]);
  expect(lines.map(({ number }) => number)).toEqual([1, 2, 3, 4, 9, 10, 11, 12, 13, 14, 15]);
  expect(lines.filter(({ afterGap }) => afterGap)).toMatchObject([{ text: 'line 9' }]);
});

it('puts a problem past the end on the last line', () => {
  expect(excerpt(source, [{ line: 21 }]).at(-1)).toMatchObject({
    number: 20,
    problems: [{ line: 21 }],
  });
});

it('keeps every line of a file without problems', () => {
  expect(excerpt(source, [])).toHaveLength(20);
});
