import { type Invigil, routes } from '@invigil/client';

/** The proof and the guards settle all of these, so no judge is needed and the policy stays as it is. */
export async function tryGate(admin: Invigil): Promise<string[]> {
  const { token } = await admin.call(routes.createAgent, { body: { name: 'demo-agent' } });
  const agent = admin.as(token);
  const submit = (command: string) =>
    agent.call(routes.submitToolCall, {
      body: { tool: 'Bash', arguments: { command }, workingDirectory: '/srv/demo' },
    });

  const read = await submit('git status && git diff --stat');
  const { id, digest, decision, trigger } = await submit('cat .env');
  const vote = { approve: true, digest, note: 'Approved by the demo.' };
  await admin.call(routes.voteOnToolCall, { params: { id }, body: vote });
  const collected = await agent.call(routes.getToolCall, { params: { id }, query: { wait: 10 } });
  const left = await submit('cat ~/.aws/credentials');

  return [
    `git status && git diff --stat: ${read.decision} (${read.trigger}).`,
    `cat .env: ${decision} (${trigger}); after an approver's vote, ${collected.status}.`,
    `cat ~/.aws/credentials: ${left.decision} (${left.trigger}); ${left.status}, for you to decide.`,
  ];
}
