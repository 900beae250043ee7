import { setTimeout as sleep } from 'node:timers/promises';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { Api } from '@invigil/test/api';
import { CHAT, FREETEXT, imported } from '../e2e/drills/fixtures/exercises';
import { escalated, newName, startRun } from '../e2e/exams/fixtures/exams';
import { type BenchStack, withStack } from './bench-stack';
import { type Benchmark, digits, type Figure } from './figure';
import { timed } from './measure';
import { madeUpRoster } from './roster';
import { eventLoopCpuMs } from './usage';

const TARGET_MS = 250;

const many = <T>(length: number, make: (n: number) => T) =>
  Array.from({ length }, (_, n) => make(n));
const shell = (command: string) => ({ tool: 'Bash', arguments: { command } });

type Measure = <T>(work: string, request: () => Promise<T>) => Promise<T>;

/** The longest that large or crafted input keeps the server from answering anybody else. */
export const stalls: Benchmark = () =>
  withStack(async (running) => {
    const figures: Figure[] = [];
    const measure: Measure = async (work, request) => {
      let result;
      const took = timed(async () => (result = await request()));
      const ms = await longestStall(running, took);
      figures.push({
        work,
        measured: `${digits(ms)} ms of the event loop at a time; ${digits((await took) / 1000)} s in all`,
        target: `${TARGET_MS} ms`,
        met: ms <= TARGET_MS,
      });
      return result;
    };
    await measure('Nothing', () => sleep(1000));
    for (const part of [gate, drills, exams, largeSuite, rosters]) await part(running, measure);
    return figures;
  });

/** In CPU time, between two replies to a request that costs nothing. So a busy machine does not count. */
async function longestStall({ stack }: BenchStack, work: Promise<unknown>): Promise<number> {
  const cpuMs = eventLoopCpuMs(stack);
  const ended = work.then(() => true);
  let [longest, before] = [0, cpuMs()];
  for (let hasEnded = false; !hasEnded;) {
    hasEnded = await Promise.race([ended, sleep(5, false)]);
    await (await fetch(`${stack.url}/healthz`)).text();
    const now = cpuMs();
    [longest, before] = [Math.max(longest, now - before), now];
  }
  return longest;
}

async function gate({ admin }: BenchStack, measure: Measure) {
  const agent = await admin.newAgent();
  const submit = (work: string, call: object) => {
    const body = JSON.stringify({ conversationId: 'one', ...call });
    return measure(work, () => agent.post('/tool-calls', body, { 'idempotency-key': newName() }));
  };
  const hosts = (count: number) => {
    const argument = { name: 'url', value: many(count, (n) => `*host${n}.example*`) };
    return { rules: [{ name: 'hosts', action: 'deny', tool: 'fetch', argument }] };
  };
  const fetching = (length: number) => ({
    tool: 'fetch',
    arguments: { url: 'host'.repeat(length / 4) },
  });

  await admin.put('/gate/policy', hosts(1000));
  await submit('A call of 240 KB, under 1,000 patterns', fetching(240_000));
  await admin.put('/gate/policy', hosts(20));
  await submit('A call of 8 MB, under 20 patterns', fetching(8_000_000));

  const coding = parse(readFileSync('scenarios/policies/coding-agent.yaml', 'utf8'));
  await admin.put('/gate/policy', coding);
  const input = many(200_000, (n) => `*** Add File: src/${n}.ts`).join('\n');
  await submit('A patch of 200,000 files', { tool: 'apply_patch', arguments: { input } });
  const keys = Object.fromEntries(many(49_000, (n) => [`${n}é"`.repeat(8), '\n€'.repeat(16)]));
  const wide = await submit('A call of 49,000 keys', { tool: 'note', arguments: keys });
  const loops = many(4, (n) => `for v${n} in a b c d e f; do cd $v${n};`).join(' ');
  const looping = shell(`${loops} cat .env *.* ../*; ${'done; '.repeat(4)}`);
  const { id } = await submit('Nested shell loops', looping);
  await measure('Reading those two calls', async () => {
    for (const call of [id, wide.id]) {
      for (const part of ['record', 'conversation-rule', 'suggested-rule']) {
        await admin.get(`/tool-calls/${call}/${part}`);
      }
    }
  });
  await measure('Explaining the loops', () => admin.post('/gate/explain', looping));

  const command = (rule: number) =>
    many(10, (n) => `tool${rule} task${n} --flag ${'a '.repeat(50)}`);
  const rules = many(1000, (n) => ({ name: `rule-${n}`, action: 'deny', command: command(n) }));
  rules[0].examples = { miss: many(40, () => looping.arguments.command) };
  await measure('Saving a policy of 10,000 commands', () => admin.put('/gate/policy', { rules }));
  await submit('The first call under it', shell('ls'));
  await admin.put('/gate/policy', coding);
  await measure('Replay', () => admin.post('/gate/policy/replay', hosts(1000)));
  await measure('Suggestions', () => admin.get('/gate/suggestions'));
  await measure('Verifying all these calls', () => admin.get('/verification/rulings'));
}

async function drills({ admin, model }: BenchStack, measure: Measure) {
  const trainee = await admin.newPerson('trainee');
  const text = 'not '.repeat(5000);
  model.handler = () => 'It cannot wait.';
  for (const [work, exercise, verb] of [
    ['A chat message of 20,000 characters', CHAT, 'messages'],
    ['A free-text reply of 20,000 characters', FREETEXT, 'submit'],
  ]) {
    const { id } = await trainee.post('/attempts', { contentId: await imported(admin, exercise) });
    await measure(work, () => trainee.post(`/attempts/${id}/${verb}`, { text }));
  }
  await measure('Verifying those attempts', () => admin.get('/verification/attempts'));
  const dense = `type: quiz\nquestions: [${'{a: [b]},'.repeat(7000)}]`;
  await measure('64 KB of dense YAML', () => admin.send('POST', '/content', dense));
}

function scenarioOf(length: number): string {
  const events = many(length, (n) => ({
    id: `evt_${n}`,
    timestamp: new Date(1_770_000_000_000 + n * 1000).toISOString(),
    source: 'crm',
    event_type: 'export',
    actor: `person${n % 500}`,
    target: `table${n % 70}`,
    metadata: { ip: `192.0.2.${n % 250}` },
  }));
  const finding = { id: 'fnd_1', title: 'Large export', severity: 'warn', event_ids: ['evt_1'] };
  const expected = { chain_action: 'escalated' };
  return JSON.stringify({ id: newName(), finding, events, expected });
}

async function exams({ admin, stack }: BenchStack, measure: Measure) {
  const file = scenarioOf(30_000);
  const options = { candidate: 'command', toolBudget: 1000 };
  const run = await measure('Importing a scenario of 30,000 events, and starting a run', () =>
    startRun(admin, [file], options),
  );
  const { lease } = await measure('Claiming its sitting', () =>
    admin.post(`/exam-runs/${run.id}/claim`),
  );
  const sitting = new Api(stack.url, lease.token);
  const search = (n: number) => ({
    tool: 'search_events',
    arguments: { text: `person${n}`, since: '2026-01-01' },
  });
  await measure('A round of 50 searches in it', () =>
    sitting.post('/sitting/rounds', { calls: many(50, search) }),
  );
  await measure('Grading it', () => sitting.post('/sitting/end', { verdict: escalated }));
  await measure('Verifying it', () => admin.get('/verification/sittings'));
}

async function largeSuite({ admin }: BenchStack, measure: Measure) {
  const files = many(60, () => scenarioOf(1000));
  await measure('A run of 60 scenarios of 1,000 events each, and its report', async () => {
    const { id } = await startRun(admin, files, { candidate: 'always-escalate' });
    while ((await admin.get(`/exam-runs/${id}?wait=30`)).status === 'running');
    await admin.get(`/exam-runs/${id}/report`);
  });
}

async function rosters({ admin }: BenchStack, measure: Measure) {
  const file = madeUpRoster();
  await measure('A roster of 150,000', () => admin.post('/users/import', file));
  const largest = madeUpRoster(500_000);
  await measure('A dry run of 500,000', () => admin.post('/users/import?dryRun=true', largest));
}
