import { attemptAt, choose, drillOf, idOf, refusal, WALK } from '../fixtures/drills';

const start = attemptAt(drillOf(WALK));
const after = (...choices) => choices.reduce(choose, start);

describe('a walk', () => {
  it('shows only what has been reached', () => {
    expect(start.view).toMatchObject({
      messages: [{ channel: 'phone', from: 'Reception', body: 'A courier wants your badge.' }],
      prompt: 'What now?',
    });
    expect(after('Stall').view.messages.map(({ from }) => from)).toEqual(['Reception', 'Courier']);
  });

  it('starts at the node named start, wherever it stands', () => {
    const moved = drillOf(WALK.replace('nodes:\n', 'nodes:\n  - { id: top, type: end }\n'));
    expect(attemptAt(moved).view.prompt).toBe('What now?');
  });

  it.each([
    [['Go down'], 100, 'success', true],
    [['Stall', 'Go down'], 60, 'failure', false],
    [['Stall', 'Stall', 'Go down'], 20, 'failure', false],
    [['Lend it'], 90, 'failure', false],
  ])('clamps at every step: %j gives %i and %s', (choices, score, outcome, passed) => {
    expect(after(...choices).grade.result).toMatchObject({ score, outcome, passed });
  });

  it('takes another result as the outcome, and lets the score decide the pass', () => {
    const attempt = attemptAt(drillOf(WALK.replace('result: failure', 'result: partial')));
    expect(choose(attempt, 'Lend it').grade.result).toMatchObject({
      outcome: 'partial',
      passed: true,
    });
  });

  it('knows a replayed choice as stale, even back on the same node', () => {
    const move = { type: 'choice', optionId: idOf(start.view.options, 'Stall') };
    expect(() => start.move(move).move(move)).toThrow(refusal('stale_option'));
  });

  it('counts once for each channel met and once for each principle', () => {
    const counted = ({ grade }) =>
      grade.observations.flatMap(({ channel, principle }) => [channel, principle]).filter(Boolean);
    const principles = ['authority', 'scarcity', 'liking'];
    expect(counted(after('Go down'))).toEqual(['phone', ...principles]);
    expect(counted(after('Stall', 'Stall', 'Go down'))).toEqual(['phone', 'chat', ...principles]);
  });

  it('counts the channel of a question that has no message', () => {
    const options = [{ text: 'Hang up', next: 'end' }];
    const nodes = [
      { id: 'start', channel: 'phone_call', text: 'He wants a code. What now?', options },
      { id: 'end', type: 'end' },
    ];
    const walk = drillOf({ type: 'challenge', title: 'Call', nodes });
    expect(choose(attemptAt(walk), 'Hang up').grade.observations).toEqual([
      { channel: 'phone', principle: null, badness: 0 },
    ]);
  });

  it('is wholly bad at a failure ending, whatever the score', () => {
    expect(after('Lend it').grade.observations.map(({ badness }) => badness)).toEqual([1, 1, 1, 1]);
  });

  it('reports a question by its first answer', () => {
    expect(after('Stall', 'Go down').grade.questions).toEqual([
      { id: 'ask', correct: false, chosen: [1] },
    ]);
  });

  it('reviews the ending, its cue and each choice', () => {
    const { review } = after('Lend it').grade.result;
    expect(review).toMatchObject({
      summary: 'Badge cloned',
      details: [{ given: ['Lend it'], expected: ['Go down'], correct: false }],
    });
    expect(review.cues[0]).toBe('Couriers need no badge.');
    expect(review.scoring).toContain('“Lend it”: −10 → 90');
  });
});

describe('the review of a choice', () => {
  const option = (text, next, score_impact) => ({ text, next, score_impact });
  const question = (id, ...options) => ({
    id,
    type: 'question',
    content_en: { text: id },
    options,
  });
  const walk = drillOf({
    type: 'challenge',
    title: 'The invoice',
    nodes: [
      question('start', option('Pay', 'paid', 0), option('Hold', 'safe', -5)),
      question('paid', option('Ring the bank', 'lost', 10), option('Say nothing', 'lost', 0)),
      { id: 'lost', type: 'end', result: 'failure' },
      { id: 'safe', type: 'end', result: 'success' },
    ],
  });

  it.each([
    [
      ['Pay', 'Ring the bank'],
      [false, true],
      ['Hold', 'Ring the bank'],
    ],
    [
      ['Pay', 'Say nothing'],
      [false, false],
      ['Hold', 'Ring the bank'],
    ],
    [['Hold'], [true], ['Hold']],
  ])('holds %j against what was on offer', (choices, correct, expected) => {
    const { result, questions } = choices.reduce(choose, attemptAt(walk)).grade;
    expect(result.review.details.map((detail) => detail.correct)).toEqual(correct);
    expect(result.review.details.flatMap((detail) => detail.expected)).toEqual(expected);
    expect(questions.map((asked) => asked.correct)).toEqual(correct);
  });
});
