import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { invigil } from '@invigil/test/cli';
import { describeWithReference, reference, temporaryFolder } from '@invigil/test/repository';
import { freePort } from '@invigil/test/stack';

const check = (...args) => invigil(['content', 'check', ...args]);
const folder = temporaryFolder();

it('finds nothing wrong with the bundled drills, scenarios and policies', async () => {
  const { status, json } = await check('scenarios', '--json');
  const { files } = json();
  expect(status).toBe(0);
  expect(files.flatMap(({ problems }) => problems)).toEqual([]);
  expect(new Set(files.map(({ kind }) => kind))).toEqual(
    new Set(['chat', 'quiz', 'walk', 'inbox', 'freetext', 'campaign', 'scenario', 'policy']),
  );
});

it('names the file, line and cause of each error, and passes over names that start with _', async () => {
  const scenario = 'finding: { title: A sign-in }\nid: twice\n';
  mkdirSync(join(folder, '_drafts'));
  writeFileSync(join(folder, '_drafts/broken.yaml'), ': :');
  writeFileSync(join(folder, 'a.yaml'), scenario);
  writeFileSync(join(folder, 'b.YML'), scenario);
  writeFileSync(join(folder, 'c.yaml'), 'title: Odd\ntype: crossword\n');

  const { status, stdout } = await check(folder);
  expect(status).toBe(1);
  expect(stdout).toMatch(/b\.YML:2: error: .*a\.yaml.*\[duplicate_id\]/);
  expect(stdout).toMatch(/c\.yaml:2: error: .*"crossword"/);
  expect(stdout).toContain('3 files: 2 errors');
});

it.each([
  [
    'a missing path',
    ['content', 'check', 'nowhere'],
    /^invigil: nowhere: no such file or directory\.\n$/,
  ],
  ['an unknown flag', ['content', 'check', '.', '--nope'], /--nope/],
  ['an unknown command', ['admin', 'nope'], /nope/],
])('exits with 2 for %s', async (_, args, message) => {
  expect(await invigil(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

it('exits with 3 when the server cannot be reached', async () => {
  const env = { INVIGIL_URL: `http://127.0.0.1:${await freePort()}` };
  const { status, stderr } = await invigil(['content', 'import', 'scenarios/drills/quizzes'], {
    env,
  });
  expect(status).toBe(3);
  expect(stderr).toContain(`Cannot reach Invigil at ${env.INVIGIL_URL}`);
});

describeWithReference('the reference campaign', () => {
  it('is warned of its two missing stages', async () => {
    const { status, json } = await check(
      reference('pretexta'),
      reference('pretexta-campaign'),
      '--json',
    );
    expect(status).toBe(0);
    const { problems } = json().files.find(({ kind }) => kind === 'campaign');
    expect(problems.filter(({ code }) => code === 'missing_exercise')).toHaveLength(2);
  });
});
