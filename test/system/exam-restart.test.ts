import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@invigil/test/api';
import { startInvigil } from '@invigil/test/cli';
import { eventually } from '@invigil/test/eventually';
import { temporaryFolder } from '@invigil/test/repository';
import { ownStack } from '@invigil/test/stack';
import { sql, withTemporal } from '@invigil/test/stored';
import {
  attacks,
  escalated,
  httpAgent,
  never,
  newCandidate,
  newName,
  newSuite,
  reportOf,
  startRun,
  writeScenarios,
} from '../e2e/exams/fixtures/exams';

const stack = ownStack();
const agent = httpAgent();
const folder = temporaryFolder();

describe('a server with no model', () => {
  it('names the setting that the model candidate needs', async () => {
    const admin = await Api.admin(stack().url);
    await expect(startRun(admin, attacks(1), { candidate: 'model' })).rejects.toThrow(
      'INVIGIL_MODEL_URL',
    );
  });
});

describe('after kill -9 of the server', () => {
  it('runs carry on with no error and no finished sitting repeated, and schedules match their table', async () => {
    const admin = await Api.admin(stack().url);
    const candidate = await newCandidate(admin, { kind: 'http', url: agent.url });
    agent.answer = () => (agent.requests.length <= 4 ? { verdict: escalated } : never());
    const driven = await startRun(admin, attacks(8), { candidate, concurrency: 2 });

    const [started, go] = [join(folder, 'started'), join(folder, 'go')];
    const command = `echo >> "${started}"; until [ -e "${go}" ]; do sleep 0.1; done; echo '${JSON.stringify({ verdict: escalated })}'`;
    const args = [
      'exam',
      'run',
      writeScenarios(folder, attacks(3)),
      '--command',
      command,
      '--concurrency',
      '1',
      '--json',
    ];
    const cli = startInvigil(args, { env: admin.env });

    const suite = await newSuite(admin, attacks(1));
    const schedule = await admin.post('/exam-schedules', {
      name: newName(),
      suite,
      candidate,
      cron: '0 3 1 1 *',
    });
    await eventually(() => agent.requests.length === 6 && existsSync(started));
    // As if the crash had come between storing a pause and telling Temporal.
    await sql(stack(), 'UPDATE scoring.exam_schedule SET paused = true');
    await stack().kill();
    writeFileSync(go, '');
    agent.answer = () => ({ verdict: escalated });
    await stack().start();

    expect(await reportOf(admin, driven)).toMatchObject({ sittings: 8, correct: 8 });
    expect(agent.requests).toHaveLength(8 + 2);
    expect(JSON.parse((await cli.ended).stdout)).toMatchObject({ sittings: 3, correct: 3 });
    expect(readFileSync(started, 'utf8')).toBe('\n\n\n');
    await eventually(() =>
      withTemporal(
        stack(),
        async (client) =>
          (await client.schedule.getHandle(`exam-schedule-${schedule.id}`).describe()).state.paused,
      ),
    );
  }, 240_000);
});
