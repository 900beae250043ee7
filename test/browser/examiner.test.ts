import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@invigil/test/api';
import { browserPages, button, expectPresentable } from '@invigil/test/browser';
import { root } from '@invigil/test/repository';
import { stack } from '@invigil/test/shared-stack';
import { withTemporal } from '@invigil/test/stored';
import {
  escalated,
  httpAgent,
  newCandidate,
  newName,
  newSuite,
  reportOf,
  resolved,
  scenarioFile,
  startRun,
} from '../e2e/exams/fixtures/exams';

const open = browserPages();
const agent = httpAgent();
const named = (stem) => `${stem}-${newName().slice(1, 5)}`;

let examiner: Api;
beforeAll(async () => {
  examiner = await (await Api.admin(stack.url)).newPerson('examiner');
});

/** A schedule skips a firing that would overlap the last, whose workflow outlasts its run by a moment. */
async function untilFiringEnds(schedule: string) {
  const { pinnedRunId } = await examiner.get(`/exam-schedules/${schedule}`);
  await withTemporal(stack, async ({ workflow }) => {
    const { parentExecution } = await workflow.getHandle(pinnedRunId).describe();
    await workflow.getHandle(parentExecution.workflowId).result();
  });
}

it('starts a run, and follows it to its figures', async () => {
  const folder = join(root, 'scenarios/exams/identity');
  const files = readdirSync(folder).map((file) => readFileSync(join(folder, file)));
  const imported = await Promise.all(files.map((file) => examiner.import(file)));
  const suite = named('identity');
  await examiner.put(`/exam-suites/${suite}`, { contentIds: imported.map(({ id }) => id) });

  const page = await open('/', { as: examiner });
  await button(page, 'Start a run').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Candidate').selectOption('rules');
  await dialog.getByLabel('Suite').selectOption(suite);
  await button(dialog, 'More settings').click();
  await dialog.getByLabel('Have the model score').uncheck();
  await button(dialog, 'Start').click();

  const missed = await page.getByRole('group', { name: 'Missed attacks' }).innerText();
  const report = await examiner.get(`/exam-runs/${page.url().split('/').at(-1)}/report`);
  expect(report.sittings).toBe(files.length);
  expect(missed).toContain(`${report.missedAttacks} of ${report.attacks}`);
  await expectPresentable(page, 'examiner-run');
  await page.getByRole('main').getByRole('link', { name: 'Runs' }).click();
  await page.getByRole('row', { name: suite }).waitFor();
  await expectPresentable(page, 'examiner-runs');
});

it('leads from a difference between runs to the transcript beside its trap', async () => {
  const [attack, benign] = [named('export'), named('backup')];
  const suite = await newSuite(examiner, [
    scenarioFile('Export', { id: attack, trap_description: '<b>Sam</b> is on leave.' }),
    scenarioFile('Backup', { id: benign }),
  ]);
  agent.answer = ({ brief }) => ({
    verdict:
      brief.finding.title === 'Export' ? { ...resolved, reasoning: '<i>Fine</i>' } : escalated,
  });
  const own = await newCandidate(examiner, { kind: 'http', url: agent.url });
  const runs = await Promise.all(
    ['always-escalate', own].map((candidate) =>
      examiner.post('/exam-runs', { suite, candidate, scoreQuality: false }),
    ),
  );
  await Promise.all(runs.map((run) => reportOf(examiner, run)));

  const page = await open(`/exams/matrix?runs=${runs.map(({ id }) => id)}`, { as: examiner });
  await page.getByText(benign).waitFor();
  await page.getByRole('row', { name: 'Seconds a sitting' }).waitFor();
  await expectPresentable(page, 'examiner-matrix');
  await page.getByText('differences', { exact: true }).click();
  await page.getByText(benign).waitFor({ state: 'detached' });
  await page.getByRole('link', { name: '0 of 1' }).click();
  await page.getByRole('link', { name: attack }).waitFor();
  expect(await page.getByRole('link', { name: benign }).count()).toBe(0);
  await page.getByRole('link', { name: attack }).click();

  expect(await page.getByRole('region', { name: 'The trap' }).innerText()).toContain(
    '<b>Sam</b> is on leave.',
  );
  expect(await page.getByRole('region', { name: 'Transcript' }).innerText()).toContain(
    '<i>Fine</i>',
  );
  expect(await page.getByRole('list', { name: 'Axes' }).getByRole('listitem').count()).toBe(7);
  await expectPresentable(page, 'examiner-sitting');
});

it('cancels a run, and re-runs what it left', async () => {
  const candidate = await newCandidate(examiner, { kind: 'command' });
  const run = await startRun(examiner, [scenarioFile(), scenarioFile()], { candidate });
  const { lease } = await examiner.post(`/exam-runs/${run.id}/claim`);
  await new Api(stack.url, lease.token).post('/sitting/end', { verdict: escalated });
  const page = await open(`/exams/runs/${run.id}`, { as: examiner });
  await page.getByText(`invigil exam runner --candidate ${candidate}`).waitFor();
  await button(page, 'Cancel run').click();
  await button(page, 'Stop it').click();
  await page.getByText('Cancelled after 1 of 2 sittings').waitFor();
  await page.getByText('On these sittings, always escalating gets').waitFor();
  await expectPresentable(page, 'examiner-cancelled');
  await button(page, 'Re-run 1 without a verdict').click();
  await page.getByRole('link', { name: 'The run that it continues' }).waitFor();
  const again = await examiner.post(`/exam-runs/${page.url().split('/').at(-1)}/cancel`);
  expect(again.rerunOf).toBe(run.id);
});

it('names a candidate and a suite, and schedules them', async () => {
  const [candidate, suite, schedule, title] = ['triage', 'core', 'nightly', 'Export'].map(named);
  await examiner.import(scenarioFile(title, { id: title }));
  const page = await open('/exams/candidates', { as: examiner });
  const dialog = page.getByRole('dialog');
  const go = (name) => page.getByRole('navigation').getByRole('link', { name }).click();

  await button(page, 'Add candidate').click();
  await dialog.getByLabel('Name').fill(candidate);
  await dialog.getByLabel('Dialect').selectOption('anthropic');
  // Only a model has one, so it must not be saved with this kind.
  await dialog.getByLabel('Kind').selectOption('http');
  await dialog.getByLabel('Address').fill(agent.url);
  await expectPresentable(page, 'examiner-add-candidate');
  await button(dialog, 'Save').click();
  await dialog.waitFor({ state: 'detached' });
  await expectPresentable(page, 'examiner-candidates');

  await go('Suites');
  await button(page, 'Add suite').click();
  await dialog.getByLabel('Name').first().fill(suite);
  await dialog.getByRole('searchbox').fill(title);
  await dialog.getByLabel('All 1 found').check();
  await expectPresentable(page, 'examiner-suites');
  await button(dialog, 'Save').click();
  await dialog.waitFor({ state: 'detached' });

  await go('Schedules');
  await button(page, 'Add schedule').click();
  await dialog.getByLabel('Name').fill(schedule);
  await dialog.getByLabel('Candidate').selectOption(candidate);
  await dialog.getByLabel('Suite').selectOption(suite);
  await dialog.getByLabel('Pass mark').fill('90');
  await button(dialog, 'More settings').click();
  await dialog.getByLabel('Have the model score').uncheck();
  await expectPresentable(page, 'examiner-add-schedule');
  await button(dialog, 'Add').click();

  await button(page, 'Run now').click();
  await button(page, 'Pin').click();
  await button(page, 'Unpin').waitFor();
  await untilFiringEnds(schedule);
  agent.answer = () => ({ verdict: resolved });
  await button(page, 'Run now').click();
  await page.getByText('Regressed').waitFor();
  await page.getByRole('img', { name: 'Accuracy over 2 runs' }).waitFor();
  await button(page, 'Edit').click();
  await dialog.getByLabel('When, as cron').fill('0 4 * * *');
  await expectPresentable(page, 'examiner-edit-schedule');
  await button(dialog, 'Save').click();
  await dialog.waitFor({ state: 'detached' });
  await button(page, 'Pause').click();
  await button(page, 'Resume').waitFor();
  expect(await examiner.get(`/exam-schedules/${schedule}`)).toMatchObject({
    paused: true,
    cron: '0 4 * * *',
    pinnedRunId: expect.any(String),
    settings: { passMark: 0.9, repeats: 3 },
  });
  await expectPresentable(page, 'examiner-schedule');

  const { lastRun } = await examiner.get(`/exam-schedules/${schedule}`);
  await page.goto(`${stack.url}/exams/runs/${lastRun.id}`);
  await page.getByText('It always missed an attack').waitFor();
  await expectPresentable(page, 'examiner-regressed-run');
  await examiner.import(scenarioFile(title, { id: title, expected: { chain_action: 'resolved' } }));
  const regraded = await examiner.post(`/exam-runs/${lastRun.id}/regrade`);
  await page.goto(`${stack.url}/exams/runs/${regraded.id}`);
  await button(page, 'Pin to a schedule').click();
  await dialog.getByLabel('Schedule').selectOption(schedule);
  await expectPresentable(page, 'examiner-pin-regrade');
  await button(dialog, 'Pin').click();
  await button(page, 'Clear the pin').waitFor();
  expect((await examiner.get(`/exam-schedules/${schedule}`)).pinnedRunId).toBe(regraded.id);

  await button(page, 'Delete').click();
  await button(dialog, 'Delete').click();
  await page.getByRole('heading', { name: 'Schedules' }).waitFor();
  expect((await examiner.send('GET', `/exam-schedules/${schedule}`)).status).toBe(404);
});
