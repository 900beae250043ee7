import { toCsv } from './csv';

it('keeps formulas as text and numbers as numbers', () => {
  expect(toCsv(['a', 'b', 'c', 'd'], [['=1+1', -5, '-5', ' @x']])).toBe(
    "\ufeffa,b,c,d\r\n'=1+1,-5,'-5,' @x\r\n",
  );
});

it('keeps a line break inside its cell', () => {
  expect(toCsv(['a', 'b', 'c'], [['one\n=two', false, null]])).toContain('"one\n=two",false,\r\n');
});
