import { importContent, tell } from '@invigil/cli';
import { Invigil, routes } from '@invigil/client';
import { packageFile } from '../package-files';
import { tryDrills } from './drills';
import { tryExams } from './exams';
import { tryGate } from './gate';

/** Loads the bundled samples and does each job through the public API. It never calls a model, which may cost money. */
export async function runDemo(url: string, credentials: { email: string; password: string }) {
  const nobody = new Invigil({ url });
  const admin = nobody.as((await nobody.call(routes.login, { body: credentials })).token);

  tell('Loading the samples and trying each job...');
  const samples = await importContent(
    admin,
    ['drills', 'exams'].map((name) => packageFile('scenarios', name)),
  );
  const scenarios = samples.filter(({ kind }) => kind === 'scenario');
  const drills = samples.filter(({ kind }) => kind !== 'scenario');

  const show = (job: string, lines: string[]) =>
    process.stdout.write(`\n${job.padEnd(7)}${lines.join(`\n${' '.repeat(7)}`)}\n`);
  show(
    'Exam',
    await tryExams(
      admin,
      scenarios.map(({ id }) => id),
    ),
  );
  show('Drill', await tryDrills(admin, drills));
  show('Gate', await tryGate(admin));
  await admin.call(routes.logout);
}
