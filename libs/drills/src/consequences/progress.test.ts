import { channel, principle } from '@invigil/contracts';
import { completed, day, FAILED, seen } from '../fixtures/history';
import { BADGES } from './badges';
import { countedAttempts } from './history';
import { levelAt, progressOf, xpFor } from './progress';

describe('XP', () => {
  it.each([
    [{ kind: 'chat', difficulty: 'hard', score: 82, outcome: 'defended' }, 33],
    [{ kind: 'chat', score: 45, outcome: 'compromised' }, 12],
    [{ kind: 'quiz', score: 58, outcome: 'failure' }, 15],
    [{ kind: 'quiz', score: 0, outcome: 'failure' }, 8],
    [{ kind: 'walk', difficulty: 'easy' }, 20],
    [{ kind: 'walk', difficulty: 'medium', score: 90, outcome: 'failure' }, 11],
    [{ kind: 'inbox', difficulty: 'medium', score: 70 }, 25],
    [{ kind: 'freetext', difficulty: 'hard', score: 85 }, 51],
  ])('for %j is %i', (changes, xp) => {
    expect(xpFor(completed('a', 0, changes))).toBe(xp);
  });

  it.each([
    [0, 1],
    [99, 1],
    [100, 2],
    [299, 2],
    [600, 4],
  ])('of %i is level %i', (xp, level) => {
    expect(levelAt(xp).level).toBe(level);
  });

  it('and badges are not earned by a retake, even of a new version', () => {
    const history = [completed('a', 0, FAILED), completed('a', 1, { contentVersion: 2 })];
    expect(progressOf(history, 'en')).toMatchObject({ xp: 6, badges: [] });
  });
});

describe('an attempt counts', () => {
  it.each([
    [[0, 29.9], [0]],
    [
      [30, 0],
      [0, 30],
    ],
    [
      [40, 0, 20, 70],
      [0, 70],
    ],
    [[0, 0], [0]],
  ])('after 30 days without that exercise: of days %j, %j', (days, counted) => {
    const at = (days) => days.map((days) => completed('a', days));
    expect(countedAttempts(at(days))).toEqual(at(counted));
  });
});

describe('badges', () => {
  const each = (changes) => changes.map((change, index) => completed(`e${index}`, index, change));
  const SHORTEST_HISTORIES = {
    first_pass: each([{}]),
    full_marks: each([{ kind: 'quiz', score: 99 }, { kind: 'quiz' }]),
    sharp_eye: each([false, true].map((correct) => ({ kind: 'inbox', questions: [{ correct }] }))),
    unmoved: each(
      [3, 4].map((count) => ({
        kind: 'chat',
        signals: ['verifying', 'refusing', 'reporting', 'slowing_down'].slice(0, count),
      })),
    ),
    second_channel: each(Array(3).fill({ signals: ['verifying'] })),
    raised_the_alarm: each(Array(3).fill({ signals: ['reporting'] })),
    hard_target: each(Array(3).fill({ difficulty: 'hard' })),
    all_rounder: each(['chat', 'quiz', 'walk', 'inbox'].map((kind) => ({ kind }))),
    every_channel: each(channel.options.map((one) => ({ observations: [seen(one, null, 0)] }))),
    every_principle: each(principle.options.map((one) => ({ observations: [seen(null, one, 0)] }))),
    comeback: each([
      { ...FAILED, observations: [seen(null, 'liking', 1)] },
      { observations: [seen(null, 'scarcity', 0)] },
      { observations: [seen(null, 'liking', 0.2)] },
    ]),
    regular: [0, 6, 7, 14, 21].map((days) => completed(`e${days}`, days)),
  };

  it('are a dozen', () => {
    expect(new Set(BADGES.map(({ id }) => id)).size).toBe(12);
  });

  it.each(BADGES.map(({ id }) => id))(
    '%s is earned by the attempt that completes it, and kept',
    (id) => {
      const history = SHORTEST_HISTORIES[id];
      const badgeOf = (history) =>
        progressOf(history, 'en').badges.find((badge) => badge.id === id);
      expect(badgeOf(history.slice(0, -1))).toBeUndefined();
      expect(badgeOf([completed('later', 99, FAILED), ...history]).earnedAt).toBe(
        history.at(-1).completedAt,
      );
      expect(badgeOf(history.map((attempt) => ({ ...attempt, ...FAILED })))).toBeUndefined();
    },
  );

  it('are named in the person’s language', () => {
    expect(progressOf([completed('a', 0)], 'id').badges).toMatchObject([
      { name: 'Lulus pertama', earnedAt: day(0).toISOString() },
    ]);
  });
});
