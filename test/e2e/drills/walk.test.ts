import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { describeWithReference, reference } from '@invigil/test/repository';
import { stack } from '@invigil/test/shared-stack';
import { withTemporal } from '@invigil/test/stored';
import { begin, classroom, eventsOf, refusal } from './fixtures/classroom';
import { imported, WALK } from './fixtures/exercises';

const room = classroom();

describe('a scenario walk', () => {
  it('goes choice by choice to its result, its event and the end of its workflow', async () => {
    const walk = await room.start(WALK);
    expect(walk).toMatchObject({
      kind: 'walk',
      status: 'active',
      view: { messages: [{ channel: 'phone', from: 'Reception' }], prompt: 'What now?' },
    });
    expect((await walk.choose('Stall')).body).not.toHaveProperty('result');

    const mark = { score: 85, outcome: 'success', passed: true };
    const { body } = await walk.choose('Go down');
    expect(body).toMatchObject({ status: 'completed', result: mark });
    expect(await walk.get()).toEqual(body);
    expect(await eventsOf(walk.id)).toMatchObject([
      { type: 'attempt.completed', subject: room.trainee.id, data: { ...mark, maySeeKey: false } },
    ]);
    await withTemporal(stack, (client) => client.workflow.getHandle(walk.id).result());
  });

  it('keeps its version when the exercise changes, and the next attempt gets the new one', async () => {
    const title = randomUUID();
    const walk = await room.start({ ...WALK, title });
    await imported(
      room.admin,
      JSON.parse(JSON.stringify({ ...WALK, title }).replace('-10', '-50')),
    );

    expect(await begin(room.trainee, walk.contentId)).toMatchObject({ id: walk.id });
    expect((await walk.choose('Lend it')).body).toMatchObject({
      contentVersion: 1,
      result: { score: 90, outcome: 'failure', passed: false },
    });
    const next = await begin(room.trainee, walk.contentId);
    expect((await next.choose('Lend it')).body).toMatchObject({
      contentVersion: 2,
      result: { score: 50 },
    });
  });

  it('speaks the language asked for', async () => {
    const walk = await begin(room.trainee, await imported(room.admin, WALK), 'id');
    expect(walk.view.messages[0].body).toBe('Kurir meminta kartu Anda.');
  });

  it('ends at its start when it has no question', async () => {
    const nodes = [
      { ...WALK.nodes[0], next: 'over' },
      { id: 'over', type: 'end' },
    ];
    const walk = await room.start({ ...WALK, nodes });
    expect(walk).toMatchObject({ status: 'completed', result: { score: 100 } });
    expect(await eventsOf(walk.id)).toHaveLength(1);
  });

  it('refuses an option that is not on offer and a move of another kind, and goes on', async () => {
    const walk = await room.start(WALK);
    expect(await walk.send('choices', { optionId: '0' })).toMatchObject(
      refusal(400, 'unknown_option'),
    );
    expect(await walk.say('Hello')).toMatchObject(refusal(400, 'wrong_kind'));
    expect((await walk.choose('Go down')).body.result.score).toBe(100);
  });
});

describeWithReference('a reference walk', () => {
  it('is imported unchanged and walked to the score that its file gives', async () => {
    const file = readdirSync(reference('pretexta'), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.ya?ml$/.test(name))
      .sort()
      .map((name) => readFileSync(reference('pretexta', name), 'utf8'))
      .find((text) => /^type: "?challenge/m.test(text));
    const { nodes } = parse(file);
    const nodeAt = (id) => nodes.find((node) => node.id === id);
    const walk = await begin(room.trainee, (await room.admin.import(file)).id);

    let score = 100;
    let node = nodeAt('start') ?? nodes[0];
    while (node.type !== 'end') {
      const option = node.options?.at(0);
      if (option) {
        await walk.choose(option.text);
        score = Math.max(0, Math.min(100, score + (option.score_impact ?? 0)));
      }
      node = nodeAt((option ?? node).next);
    }
    expect((await walk.get()).result).toMatchObject({ score, outcome: node.result });
  });
});
