import { examplesIn, patternsIn, toLines } from './rule-lines';

it('gives back every example that it shows', () => {
  const examples = [
    'git push',
    'a\nb',
    '"quoted"',
    ' spaced ',
    '',
    { tool: 'pay', arguments: { n: 1 } },
  ];
  expect(examplesIn(toLines(examples))).toEqual(examples);
});

it('reads patterns as text, without blank lines', () => {
  expect(patternsIn(' 007\r\n\n12345678901234567891\ntrue\n')).toEqual([
    '007',
    '12345678901234567891',
    'true',
  ]);
});

it('drops a condition that is left empty', () => {
  expect(patternsIn(' \n')).toBeUndefined();
});
