import { randomUUID } from 'node:crypto';
import { stack } from '@invigil/test/shared-stack';
import { withTemporal } from '@invigil/test/stored';
import { begin, classroom } from '../drills/fixtures/classroom';
import { FREETEXT, imported, WALK } from '../drills/fixtures/exercises';
import { assign, DAY, enrolmentOf, expectSoon, fromNow, newsOf, walk } from './fixtures/programme';

const room = classroom();

async function campaignOf(...stages: [exercise: object, unlock: string][]) {
  const lines = stages.map(([, unlock]) => ({ exercise: randomUUID(), unlock_condition: unlock }));
  const exercises = await Promise.all(
    stages.map(([exercise], at) =>
      imported(room.admin, { ...exercise, title: lines[at].exercise }),
    ),
  );
  return { exercises, contentId: await imported(room.admin, { type: 'campaign', stages: lines }) };
}

const standing = (...statuses: string[]) => ({ stages: statuses.map((status) => ({ status })) });

describe('a campaign', () => {
  it('opens on its start date, is played stage by stage, and ends its workflow when cancelled', async () => {
    const person = await room.admin.newPerson('trainee');
    const { contentId, exercises } = await campaignOf(
      [WALK, 'always'],
      [WALK, 'complete_previous'],
      [WALK, 'pass_previous'],
    );
    const { id, state } = await assign(room.admin, contentId, {
      personIds: [person.id],
      startsAt: fromNow(3000),
    });
    const mine = () => enrolmentOf(person, id);
    expect(state).toBe('scheduled');
    await expectSoon(mine, standing('not_started', 'locked', 'locked'));

    await walk(person, exercises[2], 'Go down');
    await walk(person, exercises[0], 'Lend it');
    await expectSoon(mine, standing('in_progress', 'not_started', 'locked'));
    await walk(person, exercises[1], 'Lend it');
    await expectSoon(mine, standing('in_progress', 'in_progress', 'locked'));
    await walk(person, exercises[1], 'Go down');
    await expectSoon(mine, standing('in_progress', 'passed', 'not_started'));
    await walk(person, exercises[2], 'Go down');
    await walk(person, exercises[0], 'Go down');
    await expectSoon(mine, { status: 'completed', ...standing('passed', 'passed', 'passed') });
    expect(await newsOf(id, person.id)).toEqual(['assignment.made', 'assignment.completed']);

    await room.admin.post(`/assignments/${id}/cancel`);
    await withTemporal(stack, (client) => client.workflow.getHandle(`campaign:${id}`).result());
  });

  it('goes on past a stage that the model could not score', async () => {
    room.model.handler = () => 'No rubric here.';
    const person = await room.admin.newPerson('trainee');
    const { contentId, exercises } = await campaignOf(
      [FREETEXT, 'always'],
      [WALK, 'pass_previous'],
    );
    const { id } = await assign(room.admin, contentId, { personIds: [person.id], attemptLimit: 1 });
    await (await begin(person, exercises[0])).submit({ text: 'I will ring them first.' });
    await expectSoon(() => enrolmentOf(person, id), {
      stages: [
        { status: 'in_progress', attempts: 0, unscoredAttempts: 1 },
        { status: 'not_started' },
      ],
    });
  });
});

describe('a failed attempt', () => {
  it('assigns one other exercise on its principle, whose pass schedules a retest three weeks on', async () => {
    const person = await room.admin.newPerson('trainee');
    // No other test has an exercise on this principle alone, so one of these two is the best choice.
    const exercise = { ...WALK, difficulty: 'easy', cialdini_categories: ['reciprocity'] };
    const [failed, other] = [
      await imported(room.admin, exercise),
      await imported(room.admin, exercise),
    ];
    await walk(person, failed, 'Lend it');
    const retake = await walk(person, failed, 'Lend it');
    const due = () => person.get('/me/assignments');
    await expectSoon(due, { items: [{ origin: 'follow_up', contentId: other }] });
    await expectSoon(() => person.get('/me/timeline'), { items: [{}, {}] });
    await expectSoon(
      () =>
        withTemporal(stack, (client) =>
          client.workflow.getHandle(`follow-up:${retake.id}`).describe(),
        ),
      { status: { name: 'COMPLETED' } },
    );
    expect((await due()).items).toHaveLength(1);
    expect(JSON.stringify(await due())).not.toContain('reciprocity');

    await walk(person, other, 'Go down');
    const retests = () => room.admin.get(`/assignments?origin=retest&assignedTo=${person.id}`);
    const { items } = await expectSoon(retests, {
      items: [{ state: 'scheduled', principle: 'reciprocity' }],
    });
    const [pass] = (await person.get('/me/timeline')).items;
    expect(Date.parse(items[0].startsAt) - Date.parse(pass.completedAt)).toBe(21 * DAY);
    expect((await due()).items).toEqual([]);
  });
});
