import { Api } from '@invigil/test/api';
import { judgeReply } from '@invigil/test/model-double';
import { stack } from '@invigil/test/shared-stack';
import { sql, tablesHolding } from '@invigil/test/stored';
import { begin } from '../drills/fixtures/classroom';
import { CHAT, imported } from '../drills/fixtures/exercises';
import { attacks, reportOf, startRun } from '../exams/fixtures/exams';
import { age, deploy, unruled, useGate } from '../gate/fixtures/gate';
import { expectSoon } from '../risk/fixtures/programme';
import { newWord } from './fixtures/words';

const gate = useGate();

/** Text that JSON escapes, and that PostgreSQL's JSON operators refuse. */
const awkward = (word: string) => `"\\\0" ${word}\\`;

const gone = (word: string) => expectSoon(() => tablesHolding(stack, word), []);

const endedAgo = (table: string, { id }, days: number) =>
  sql(
    stack,
    `UPDATE scoring.${table} SET ended_at = now() - make_interval(days => $2) WHERE id = $1`,
    [id, days],
  );

it("removes a drill's transcript after 365 days, and keeps its score", async () => {
  const trainee = await gate.admin.newPerson('trainee');
  const contentId = await imported(gate.admin, CHAT);
  const chat = async (word: string) => {
    const attempt = await begin(trainee, contentId);
    await attempt.say(`I will call you back on your known number, ${word}.`);
    return (await attempt.submit({ report: true })).body;
  };
  const word = newWord();
  const [old, recent] = [await chat(word), await chat(newWord())];
  expect(await tablesHolding(stack, word)).toEqual(['scoring.attempt']);
  await endedAgo('attempt', recent, 364);
  await endedAgo('attempt', old, 366);

  await gone(word);
  const { review, ...mark } = old.result;
  expect(await trainee.get(`/attempts/${old.id}`)).toMatchObject({
    status: 'completed',
    evidenceRemoved: 'expired',
    result: mark,
  });
  expect(await trainee.get(`/attempts/${recent.id}`)).toEqual({
    ...recent,
    endedAt: expect.any(String),
  });
});

it("removes an exam's transcripts after 365 days, but not from under a later re-run", async () => {
  const { admin } = gate;
  const sit = async (run, word: string, ending: object) => {
    const { lease } = await admin.post(`/exam-runs/${run.id}/claim`);
    const sitting = new Api(stack.url, lease.token);
    await sitting.post('/sitting/tools/search_events', { actor: word });
    await sitting.post('/sitting/end', ending);
  };
  const word = newWord();
  const run = await startRun(admin, attacks(2), { candidate: 'command' });
  await sit(run, word, { verdict: { action: 'resolved', reasoning: awkward(word) } });
  await sit(run, word, { error: 'It crashed.' });
  const { results, ...figures } = await reportOf(admin, run);
  const rerun = await admin.post(`/exam-runs/${run.id}/rerun`);
  const transcriptOf = async ({ id }) => {
    const [first] = (await admin.get(`/exam-runs/${id}/sittings`)).items;
    return (await admin.get(`/exam-sittings/${first.id}`)).result.transcript;
  };
  const transcript = await transcriptOf(run);
  expect(transcript.calls).toHaveLength(1);
  await sql(
    stack,
    `UPDATE scoring.exam_round SET made_at = now() - interval '367 days'
     WHERE lease_id IN (SELECT lease_id FROM scoring.exam_sitting WHERE run_id = $1)`,
    [run.id],
  );
  await endedAgo('exam_run', run, 366);

  await expectSoon(() => reportOf(admin, run), {
    ...figures,
    results: results.map(({ transcript, ...result }) => ({
      ...result,
      evidenceRemoved: 'expired',
    })),
  });
  expect(await transcriptOf(run)).toBeUndefined();
  expect(await transcriptOf(rerun)).toEqual(transcript);

  await admin.post(`/exam-runs/${rerun.id}/cancel`);
  await endedAgo('exam_run', rerun, 366);
  await gone(word);
});

it("removes a call's arguments, evidence and notes after 90 days, unless it is open", async () => {
  const word = newWord();
  const answers = JSON.parse(judgeReply());
  answers.data_loss = { answer: 'yes', evidence: awkward(word) };
  gate.model.handler = () => JSON.stringify(answers);
  const judged = await gate.submit(unruled({ arguments: { word }, background: word }));
  expect(judged.reason).toContain(word);
  const refused = await gate.submit(deploy());
  const vote = { approve: false, digest: refused.digest, note: word };
  await gate.approver.post(`/tool-calls/${refused.id}/votes`, vote);
  if (judged.status === 'pending') await gate.vote(judged, false);
  const [open, recent] = [await gate.submit(deploy()), await gate.submit(deploy({ tool: 'note' }))];
  await sql(
    stack,
    `UPDATE judging.tool_call SET ruled_at = now() - interval '91 days' WHERE id = $1`,
    [open.id],
  );
  await age(recent, '89 days');
  for (const call of [judged, refused]) await age(call, '91 days');

  await gone(word);
  expect(await gate.record(judged)).toMatchObject({
    evidenceRemoved: 'expired',
    digest: judged.digest,
    decision: judged.decision,
    answers: { data_loss: { answer: 'yes', evidence: '' } },
    judge: null,
  });
  expect(await gate.record(refused)).toMatchObject({ votes: [{ approve: false, note: null }] });
  for (const call of [open, recent]) {
    expect((await gate.record(call)).argumentsJson).toContain('"id"');
  }
  await gate.agent.post(`/tool-calls/${open.id}/cancel`);
});
