import { setImmediate } from 'node:timers/promises';
import { RightOfWay } from './right-of-way';

async function isPaced(owner: string, atWork: string[]) {
  const rightOfWay = new RightOfWay();
  for (const agent of atWork) rightOfWay.claim(agent);
  const begun: number[] = [];
  const steps = [1, 2, 3].map((n) => rightOfWay.giveWay(owner, 'exam').then(() => begun.push(n)));
  await setImmediate();
  const atOnce = begun.length;
  await Promise.all(steps);
  expect(begun).toEqual([1, 2, 3]);
  return atOnce < 3;
}

it.each([
  ['run', [], false],
  ['run', ['a'], true],
  ['a', ['a', 'a'], false],
  ['a', ['b', 'a', 'a'], true],
  ['a', ['a', 'b'], true],
])('paces the steps of %s after calls of %j: %s', async (owner, atWork, expected) => {
  expect(await isPaced(owner, atWork)).toBe(expected);
});

it('lets bulk work go on though the event loop is never idle', async () => {
  const rightOfWay = new RightOfWay();
  rightOfWay.claim('a');
  const begun: string[] = [];
  void rightOfWay.giveWay('run', 'exam').then(() => begun.push('run'));
  while (begun.length === 0) await setImmediate();
  expect(begun).toEqual(['run']);
});

it("holds an owner's steps until the server that they load has room", async () => {
  const rightOfWay = new RightOfWay();
  rightOfWay.claim('a');
  const [asked, room] = [Promise.withResolvers(), Promise.withResolvers()];
  const hasRoom = () => (asked.resolve(null), room.promise);
  const begun: number[] = [];
  const steps = [1, 2].map((n) =>
    rightOfWay.giveWay('b', 'exam', { hasRoom }).then(() => begun.push(n)),
  );
  await asked.promise;
  await setImmediate();
  expect(begun).toEqual([]);
  room.resolve(null);
  await Promise.all(steps);
  expect(begun).toEqual([1, 2]);
});

it('holds no step whose time is up', async () => {
  const rightOfWay = new RightOfWay();
  rightOfWay.claim('a');
  let asked = 0;
  const hasRoom = async () => asked++;
  await rightOfWay.giveWay('b', 'exam', { hasRoom, until: Date.now() - 1 });
  expect(asked).toBe(0);
  await rightOfWay.giveWay('b', 'exam', { hasRoom, until: Date.now() + 60_000 });
  expect(asked).toBe(1);
});
