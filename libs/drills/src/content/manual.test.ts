import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '@invigil/test/repository';
import { load } from '../fixtures/drills';

it('loads the manual’s example of each kind with no warning', () => {
  const manual = readFileSync(join(root, 'docs/drill-content.md'), 'utf8');
  const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => load(yaml));
  expect(examples).toMatchObject(
    ['walk', 'quiz', 'chat', 'inbox', 'freetext', 'campaign'].map((kind) => ({
      value: { kind },
      problems: [],
    })),
  );
});
