import { completed, FAILED, seen } from '../fixtures/history';
import { chooseFollowUp, chooseRetest } from './follow-up';

const exercise = (contentId, changes) => ({
  contentId,
  difficulty: 'easy',
  principles: ['liking'],
  channels: ['email'],
  ...changes,
});
const failed = completed('failed', 100, {
  ...FAILED,
  observations: [seen('email', 'scarcity', 0), seen('email', 'liking', 1)],
});

describe('a follow-up', () => {
  it('is a different exercise on the principle that went worst', () => {
    const library = [
      exercise('failed'),
      exercise('a', { principles: ['scarcity'] }),
      exercise('b'),
    ];
    expect(chooseFollowUp(failed, library, [failed])).toEqual({
      principle: 'liking',
      exercise: library[2],
    });
  });

  it('is none after a pass, or where nothing else has the principle', () => {
    expect(chooseFollowUp({ ...failed, passed: true }, [exercise('a')], [])).toBeNull();
    expect(
      chooseFollowUp(
        failed,
        [exercise('failed'), exercise('a', { principles: ['authority'] })],
        [],
      ),
    ).toBeNull();
  });

  it.each([
    ['whose key was not seen lately', {}, [completed('a', 90), completed('b', 10)]],
    ['never taken', {}, [completed('a', 10)]],
    ['no harder', { difficulty: 'hard' }, []],
    ['on the same channel', { channels: ['phone'] }, []],
    ['on that principle alone', { principles: ['liking', 'authority'] }, []],
  ])('prefers one %s', (_, drawback, history) => {
    expect(
      chooseFollowUp(failed, [exercise('a', drawback), exercise('b')], history).exercise.contentId,
    ).toBe('b');
  });
});

describe('a retest', () => {
  const passed = completed('a', 101);

  it('is a fresh exercise if there is one, else the one taken longest ago', () => {
    const library = [exercise('a'), exercise('failed')];
    expect(chooseRetest('liking', passed, [...library, exercise('z')], [failed]).contentId).toBe(
      'z',
    );
    expect(chooseRetest('liking', passed, library, [failed]).contentId).toBe('failed');
  });
});
