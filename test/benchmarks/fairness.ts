import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { judgeReply } from '@invigil/test/model-double';
import { attacks, newSuite } from '../e2e/exams/fixtures/exams';
import { relayed, type BenchStack, withStack } from './bench-stack';
import { type Benchmark, digits, type Figure, timeFigure } from './figure';
import { percentile, timed } from './measure';
import { post } from './post';
import { VERDICT } from './sittings';

const WITHIN = 5;
/** Between one call of the quiet agent and its next. */
const GAP_MS = 25;
/** Each load is repeated until the quiet agent has made so many calls of each kind beside it. */
const SAMPLES = 60;
const SLOW_MODEL_MS = 1000;
const SITTINGS = 500;

/** What a quiet agent's calls take beside another agent's burst, and beside an exam. */
export const fairness: Benchmark = () =>
  withStack(async (running) => {
    const { admin, model, stack } = running;
    await admin.put('/gate/policy', {
      rules: [{ name: 'deploys', action: 'ask', tool: 'deploy' }],
    });
    const suite = await newSuite(admin, attacks(10));
    const quiet = await quietAgent(running);

    const answerAfter = (delayMs: number) => {
      model.handler = ({ body }) => {
        const last = body.messages.at(-1);
        if (!body.tools)
          return { text: judgeReply(), delayMs: last.content.includes('noisy') && delayMs };
        const toolCalls = [{ name: 'search_events', arguments: {} }];
        return last.role === 'tool' ? { text: VERDICT, delayMs } : { toolCalls, delayMs };
      };
    };
    const burst = (calls: number, tool: string, status: string) => async () => {
      const { token } = await admin.newAgent();
      const one = () => submit(running, token, { tool, arguments: { noisy: randomUUID() } });
      const replies = await Promise.all(Array.from({ length: calls }, one));
      for (const reply of replies) assert.equal(reply.status, status, reply.reason);
      await relayed(stack);
    };
    const exam = async () => {
      const settings = { candidate: 'model', repeats: SITTINGS / 10, concurrency: 256 };
      const { id } = await admin.post('/exam-runs', { suite, ...settings });
      while ((await admin.get(`/exam-runs/${id}?wait=30`)).status === 'running');
      assert.equal((await admin.get(`/exam-runs/${id}/report`)).errors, 0);
    };
    const loads: [string, () => Promise<unknown>, number][] = [
      ['100 calls at once that ask', burst(100, 'deploy', 'pending'), 0],
      ['270 calls at once that ask', burst(270, 'deploy', 'pending'), 0],
      ['100 judged calls at once', burst(100, 'tidy', 'allowed'), 0],
      ['270 judged calls at once', burst(270, 'tidy', 'allowed'), 0],
      ['the same, and a model that takes 1 s', burst(270, 'tidy', 'allowed'), SLOW_MODEL_MS],
      [`an exam of ${SITTINGS} sittings at concurrency 256`, exam, 0],
      ['the same, and a model that takes 1 s', exam, SLOW_MODEL_MS],
    ];

    answerAfter(0);
    const idle = () => sleep(1000);
    await quiet.beside(idle);
    const usual = await quiet.beside(idle);
    const figures: Figure[] = [];
    for (const [name, load, delayMs] of loads) {
      answerAfter(delayMs);
      const { p95, loadMs } = await quiet.beside(load);
      const figure = (work: string, kind: string) =>
        timeFigure(work, p95[kind], { name: 'idle', ms: usual.p95[kind] }, WITHIN);
      figures.push(
        figure(`A quiet agent's \`ls\`, p95, beside ${name}`, 'settled'),
        figure('Its judged call', 'judged'),
        { work: 'That load, from start to end', measured: `${digits(loadMs / 1000)} s` },
      );
    }
    return figures;
  });

const submit = ({ stack }: BenchStack, token: string, call: object) =>
  post(`${stack.url}/api/v1/tool-calls`, token, call);

async function quietAgent(running: BenchStack) {
  const { token } = await running.admin.newAgent();
  const calls = {
    settled: () => ({ tool: 'Bash', arguments: { command: 'ls' } }),
    judged: () => ({ tool: 'tidy', arguments: { id: randomUUID() } }),
  };
  return {
    /** One call at a time, of each kind in turn, for as long as the load lasts. */
    async beside(load: () => Promise<unknown>) {
      const times = { settled: [], judged: [] };
      const loadTimes: number[] = [];
      while (times.judged.length < SAMPLES && loadTimes.length < 10) {
        const loaded = timed(load);
        for (let isOver = false; !isOver;) {
          for (const [kind, call] of Object.entries(calls)) {
            const allowed = async () => {
              const { status, reason } = await submit(running, token, call());
              assert.equal(status, 'allowed', reason);
            };
            times[kind].push(await timed(allowed));
            isOver = (await Promise.race([loaded, sleep(GAP_MS)])) !== undefined;
          }
        }
        loadTimes.push(await loaded);
      }
      const [settled, judged] = [times.settled, times.judged].map((ms) => percentile(ms, 0.95));
      return { p95: { settled, judged }, loadMs: percentile(loadTimes, 0.5) };
    },
  };
}
