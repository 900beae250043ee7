import { layOut } from './walk-layout';

const option = (next, scoreImpact) => ({ next, scoreImpact });
const { boxes, arrows } = layOut([
  { id: '__proto__', type: 'message', next: 'constructor' },
  {
    id: 'constructor',
    type: 'question',
    options: [
      option('end', -40),
      option('constructor', 0),
      option('end', 10),
      option('__proto__', -5),
    ],
  },
  { id: 'end', type: 'end' },
]);

it('draws a walk from the top down, whatever its nodes are called', () => {
  const [message, question, end] = boxes.map(({ top }) => top);
  expect(message).toBeLessThan(question);
  expect(question).toBeLessThan(end);
});

it('draws loops, and one arrow for the options that lead to the same node', () => {
  expect(arrows.map(({ to, label }) => [to, label])).toEqual([
    ['constructor', ''],
    ['end', 'A −40, C +10'],
    ['constructor', 'B 0'],
    ['__proto__', 'D −5'],
  ]);
  for (const { points } of arrows) {
    expect(points.length).toBeGreaterThan(1);
    expect(points.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
  }
});
