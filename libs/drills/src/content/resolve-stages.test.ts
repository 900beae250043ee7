import { drillOf, QUIZ, WALK } from '../fixtures/drills';
import { resolveStages } from './resolve-stages';

const campaign = drillOf(`type: campaign
title: Week one
stages:
  - { stage_id: b, order: 1, challenge_title: tamu, unlock_condition: pass_previous }
  - { stage_id: a, order: 0, exercise: links-quiz }
  - { stage_id: c, order: 2, challenge_title: Not written yet }
`);
const [walk, quiz] = [drillOf(WALK), drillOf(`id: links-quiz\n${QUIZ}`)];

describe('a campaign’s stages', () => {
  it('come in order, and find exercises of any kind by id or by title in either language', () => {
    expect(resolveStages(campaign, [walk, quiz], 'error').stages).toMatchObject([
      { id: 'a', unlock: 'always', exercise: quiz },
      { id: 'b', unlock: 'pass_previous', exercise: walk },
    ]);
  });

  it('name a missing exercise with its line', () => {
    expect(resolveStages(campaign, [walk, quiz], 'warning').problems).toEqual([
      {
        severity: 'warning',
        code: 'missing_exercise',
        line: 6,
        message: expect.stringContaining('"Not written yet"'),
      },
    ]);
  });

  it('do not guess between two exercises with one title', () => {
    const { problems } = resolveStages(
      campaign,
      [walk, { ...walk, identity: 'twin' }, quiz],
      'error',
    );
    expect(problems[0]).toMatchObject({ code: 'ambiguous_exercise', line: 4 });
  });
});
