import type { Message } from '../messages/compose';

/** Users' text goes in `plain_text` alone, which Slack does not read for mentions, links or markup. */
export function slackBody({ subject, items }: Message): string {
  const blocks = items.flatMap(({ text, url }) => [
    { type: 'section', text: { type: 'plain_text', text, emoji: false } },
    ...(url
      ? [{ type: 'context', elements: [{ type: 'mrkdwn', text: `<${url}|Open in Invigil>` }] }]
      : []),
  ]);
  return JSON.stringify({ text: subject, blocks, unfurl_links: false });
}
