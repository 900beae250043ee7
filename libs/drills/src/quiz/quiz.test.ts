import { attemptAt, drillOf, idOf, QUIZ, refusal } from '../fixtures/drills';

function answered(source, ...chosen) {
  const attempt = attemptAt(drillOf(source));
  const answers = chosen.map((texts, index) => {
    const { id, options } = attempt.view.questions[index];
    return [id, texts.map((text) => idOf(options, text))];
  });
  return attempt.move({ type: 'answers', answers: Object.fromEntries(answers) }).grade;
}

describe('a quiz', () => {
  const attempt = attemptAt(drillOf(QUIZ));
  const [first, second] = attempt.view.questions;

  it('says which questions have several correct options', () => {
    expect([first.multiple, second.multiple]).toEqual([false, true]);
  });

  it.each([
    ['all right', [['corp.example'], ['Password', 'PIN']], 100, 'success'],
    ['an unanswered question', [['corp.example']], 75, 'success'],
    ['part of a set', [['corp.example'], ['PIN', 'PIN']], 75, 'success'],
    [
      'every option ticked',
      [
        ['corp.example', 'c0rp.example', 'corp.example.test'],
        ['PIN', 'Password', 'Job title'],
      ],
      0,
      'failure',
    ],
    ['the one-point question alone', [[], ['PIN', 'Password']], 25, 'failure'],
  ])('scores %s', (_, chosen, score, outcome) => {
    expect(answered(QUIZ, ...chosen).result).toMatchObject({ score, outcome });
  });

  it.each([
    [29, 171, 15],
    [139, 61, 70],
    [0.29, 1.71, 15],
  ])('rounds an exact half up: %d points against %d give %i', (earned, lost, score) => {
    const source = QUIZ.replace('points: 3', `points: ${earned}`).replace(
      'id: many',
      `id: many\n    points: ${lost}`,
    );
    expect(answered(source, ['corp.example']).result.score).toBe(score);
  });

  it.each([
    ['unknown_question', { one: [] }],
    ['unknown_question', JSON.parse('{"__proto__": []}')],
    ['unknown_option', { [first.id]: [second.options[0].id] }],
  ])('refuses with %s', (code, answers) => {
    expect(() => attempt.move({ type: 'answers', answers })).toThrow(refusal(code));
  });

  it('returns the key and the explanations with the result', () => {
    const { result, questions } = answered(QUIZ, ['c0rp.example']);
    expect(result.review.details[0]).toMatchObject({
      id: first.id,
      given: ['c0rp.example'],
      expected: ['corp.example'],
      explanation: 'Read it from the right.',
    });
    expect(questions).toEqual([
      { id: 'one', correct: false, chosen: [2] },
      { id: 'many', correct: false, chosen: [] },
    ]);
  });
});
