import { argumentValues } from './argument-values';

const pairs = (json) => argumentValues(json).map(({ name, text }) => [name, text]);

it('keeps every digit, and the order of keys', () => {
  expect(pairs('{"b":12345678901234567891,"2":1.10,"1":-1E+400}')).toEqual([
    ['b', '12345678901234567891'],
    ['2', '1.10'],
    ['1', '-1E+400'],
  ]);
});

it('gives a string its own characters, and tells it from a number', () => {
  expect(argumentValues(String.raw`{"a": "x\n\"},\\", "b": "1", "c": 1}`)).toEqual([
    { name: 'a', text: 'x\n"},\\', isString: true },
    { name: 'b', text: '1', isString: true },
    { name: 'c', text: '1', isString: false },
  ]);
});

it('names nested values so that no two share a name', () => {
  expect(pairs('{"a":{"b":["x",{"c":null}]},"a.b":true,"":"y"}')).toEqual([
    ['a.b[0]', 'x'],
    ['a.b[1].c', 'null'],
    ['["a.b"]', 'true'],
    ['[""]', 'y'],
  ]);
});

it('leaves out neither empty values nor __proto__', () => {
  expect(pairs('{"a":[],"b":{},"__proto__":{"c":""}}')).toEqual([
    ['a', '[]'],
    ['b', '{}'],
    ['__proto__.c', ''],
  ]);
  expect(pairs('{}')).toEqual([]);
});

it('reads a value of two million escapes', () => {
  const text = '\n'.repeat(2_000_000);
  expect(argumentValues(JSON.stringify({ text }))[0].text).toHaveLength(text.length);
});
