import { factsOf } from './wording';

it('puts names in place of ids, and leaves out what is absent', () => {
  const data = {
    personId: 'a',
    groupIds: ['b', 'gone'],
    roles: [],
    actorId: null,
    active: false,
    lostAttacks: 0,
  };
  expect(factsOf(data, { a: 'Ana', b: 'Finance' })).toEqual([
    ['Person', 'Ana'],
    ['Groups', 'Finance, gone'],
    ['Active', 'no'],
    ['Lost attacks', '0'],
  ]);
});

it('treats "constructor" as ordinary text', () => {
  expect(factsOf({ tool: 'constructor' }, {})).toEqual([['Tool', 'constructor']]);
});
