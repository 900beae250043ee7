import { Api } from '@invigil/test/api';
import { ownStack } from '@invigil/test/stack';

const stack = ownStack({ flags: ['--demo'] });

it('does each job on the first start, and says how to go on', async () => {
  const { stdout, stderr } = stack().process.output;
  expect(stderr).not.toMatch(/did not finish|"level"/);
  expect(stdout).toMatch(/always-escalate got 25 of 50/);
  expect(stdout).toMatch(/walked ".+": \w+, score \d+\.\s+That earned [1-9]\d* XP/);
  expect(stdout).toMatch(/cat \.env: ask \(guard:secrets\); after an approver's vote, allowed/);
  expect(stdout).toContain(`Invigil is ready at ${stack().url}`);

  const { items } = await (await Api.admin(stack().url)).get('/users');
  expect(items.filter(({ name }) => !name.startsWith('Demo '))).toMatchObject([
    { roles: ['admin'] },
  ]);
});
