import { gatePolicy } from '@invigil/contracts';
import { changesBetween } from './policy-changes';

const rule = (name, tool = 'pay') => ({ name, action: 'ask', tool });

it('names each rule and setting that differs, and no other', () => {
  const before = gatePolicy.parse({ rules: [rule('a'), rule('b'), rule('c')] });
  const after = gatePolicy.parse({ rules: [rule('a'), rule('b', 'x'), rule('d')], text: 'No.' });
  expect(changesBetween(before, after)).toEqual([
    'changed “b”',
    'removed “c”',
    'added “d”',
    'changed the text',
  ]);
});
