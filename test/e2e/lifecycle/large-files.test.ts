import { Api } from '@invigil/test/api';
import { stack } from '@invigil/test/shared-stack';
import { scenarioFile } from '../exams/fixtures/exams';

let admin: Api;
beforeAll(async () => (admin = await Api.admin(stack.url)));

it('imports a large file as it does a small one', async () => {
  const metadata = JSON.parse('{"__proto__": "kept"}');
  const file = scenarioFile('Large', { events: [{ id: 'evt_1', actor: 'sam', metadata }] });
  const { id } = await admin.import(file);
  expect(await admin.import(`${file}# ${'x'.repeat(100_000)}\n`)).toMatchObject({ id, version: 2 });

  const [small, large] = await Promise.all(
    [1, 2].map((version) => admin.get(`/content/${id}?version=${version}`)),
  );
  expect(JSON.stringify(small.document)).toContain('"__proto__":"kept"');
  expect(JSON.stringify(large.document)).toBe(JSON.stringify(small.document));
});

it('names the first 1,000 faults of a file that has many more', async () => {
  const file = scenarioFile('Faulty', { events: Array(20_000).fill(1) });
  const { status, body } = await admin.send('POST', '/content', file);
  expect([status, body.code, body.problems.length]).toEqual([422, 'invalid_content', 1000]);
});
