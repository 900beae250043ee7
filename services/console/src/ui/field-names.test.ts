import { faultOfField } from './field-names';

it.each([
  [['contentIds'], 'Must not be empty', 'Content must not be empty.'],
  [['timeLimitSeconds'], 'Must be at most 3,600', 'Time limit seconds must be at most 3,600.'],
  [['rule', 'arguments', 0, 'name'], 'Required', 'Rule arguments 1 name: Required.'],
  [[''], 'Name somebody.', 'Name somebody.'],
])('words a fault of %j', (path, message, words) => {
  expect(faultOfField(path, message)).toBe(words);
});
