import { batchesOf } from './batches';

it.each([
  ['no files', [], []],
  ['files that just fit', [4, 6, 10], [[4, 6], [10]]],
  ['a file that is too large', [1, 25, 1, 1], [[1], [25], [1, 1]]],
  ['a first file that is too large', [25, 1], [[25], [1]]],
])('batches %s', (_, sizes, expected) => {
  const files = sizes.map((bytes) => ({ bytes }));
  const batches = [...batchesOf(files, 10)];
  expect(batches.map((batch) => batch.map(({ bytes }) => bytes))).toEqual(expected);
});
