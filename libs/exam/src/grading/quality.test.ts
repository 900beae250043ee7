import { scenarioWith } from '../fixtures/scenarios';
import { parseQualityReply, qualityRequest } from './quality';

const answers = {
  citesEvidence: true,
  usesToolResults: false,
  comparesWithBaseline: true,
  weighsAlternative: false,
};
const reply = JSON.stringify(answers);

it('reads a reply that answers the four questions', () => {
  expect(parseQualityReply(`\n${JSON.stringify(answers, null, 2)}\n`)).toEqual(answers);
});

it.each([
  ['nothing', ''],
  ['no verdict', '{}'],
  ['prose', 'A thorough investigation: 5/5.'],
  ['prose around the answers', `Here you are ${reply}`],
  ['a code fence', `\`\`\`json\n${reply}\n\`\`\``],
  ['a list', `[${reply}]`],
  ['a score of its own', JSON.stringify({ ...answers, score: 5 })],
  ['a quoted answer', JSON.stringify({ ...answers, citesEvidence: 'true' })],
  ['two answers to one question', reply.replace('}', ',"usesToolResults":true}')],
])('does not score %s', (_, text) => {
  expect(parseQualityReply(text)).toBeUndefined();
});

it('asks for exactly those answers, and cuts long tool results but never the reasoning', () => {
  const verdict = { action: 'resolved' as const, reasoning: 'because '.repeat(500) };
  const calls = ['short', 'x'.repeat(5000)].map((result, round) => ({ round, tool: 't', result }));
  const { finding } = scenarioWith().evidence;
  const { messages, schema } = qualityRequest({ finding, calls, verdict }, 1000);
  const sent = JSON.parse(messages[1]?.content ?? '');

  expect(schema).toMatchObject({ required: Object.keys(answers), additionalProperties: false });
  expect(sent.verdict).toEqual(verdict);
  expect(sent.calls[0]).toEqual({ tool: 't', result: 'short' });
  expect(JSON.stringify(sent.calls[0]).length + sent.calls[1].cutShort.length).toBe(1000);
});
