import { BOX, layOut } from './walk-layout';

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

it('draws an option that asks its question again as a loop on the side of its box', () => {
  const options = [
    { next: 'ask', scoreImpact: -25 },
    { next: 'end', scoreImpact: 10 },
  ];
  const { boxes, arrows, width } = layOut([
    { id: 'ask', type: 'question', options },
    { id: 'end', type: 'end' },
  ]);
  const side = boxes[0].left + BOX.width;
  const { points, x: label } = arrows.find(({ to }) => to === 'ask');
  expect(points.map(({ x }) => x)).toEqual([side, label, label, side]);
  expect(points[0].y).toBeLessThan(points[3].y);
  expect(label).toBeGreaterThan(side);
  expect(label).toBeLessThan(width);
});
