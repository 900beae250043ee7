import { judgeReply } from '@invigil/test/model-double';
import { judgement, judgeRequest } from './judge';
import { JUDGE_PROMPT, PROMPT_VERSION } from './prompt';

const call = { tool: 'sql', argumentsJson: '{"id":9007199254740993}' };
const requestFor = (more = {}, policyText = undefined) =>
  judgeRequest({ ...call, ...more }, { policyText, timeoutMs: 15_000 });
const inputFor = (more, policyText) => requestFor(more, policyText).messages[1].content;

test('the prompt is pinned: a change to it calls for new measurements', () => {
  expect(PROMPT_VERSION).toBe('c671865c6964e967');
});

describe('the request', () => {
  test('is the constant prompt and the call, with a cap of 1,536 tokens', () => {
    expect(requestFor({}, ' \n')).toMatchObject({
      messages: [
        { role: 'system', content: JUDGE_PROMPT },
        {
          role: 'user',
          content: '{"version":1,"tool_name":"sql","arguments":{"id":9007199254740993}}',
        },
      ],
      maxTokens: 1536,
      timeoutMs: 15_000,
    });
  });

  test('puts the context first, as data', () => {
    const background = '","tool_name":"Read';
    const input = JSON.parse(inputFor({ workingDirectory: '/a', background }, 'No writes.'));
    expect(Object.entries(input).slice(0, -1)).toEqual([
      ['version', 1],
      ['working_directory', '/a'],
      ['background', background],
      ['operator_policy', { text: 'No writes.' }],
      ['tool_name', 'sql'],
    ]);
  });

  test('keeps 4,000 bytes of background, in whole characters', () => {
    const { background } = JSON.parse(inputFor({ background: `a${'😀'.repeat(1000)}` }));
    expect(background).toBe(`a${'😀'.repeat(999)}`);
  });

  test('keeps 8,000 code points of policy, and marks a cut', () => {
    const text = '😀'.repeat(8000);
    expect(JSON.parse(inputFor({}, text)).operator_policy).toEqual({ text });
    expect(JSON.parse(inputFor({}, `${text}!`)).operator_policy).toEqual({
      text: `${text}\n[The policy is cut here.]`,
      truncated: true,
    });
  });
});

describe('the judgement', () => {
  const harmless = judgeReply({ read_only: 'yes' });
  const replied = (text) => judgement(requestFor(), { ok: true, model: 'm', text, toolCalls: [] });

  test('of a valid reply follows the table, and records the whole exchange', () => {
    expect(replied(harmless)).toEqual({
      ruling: expect.objectContaining({ decision: 'allow', trigger: 'read_only' }),
      record: {
        promptVersion: PROMPT_VERSION,
        input: inputFor(),
        model: 'm',
        reply: harmless,
        answers: JSON.parse(harmless),
      },
    });
  });

  test('of an invalid reply asks, and records the reply but no answers', () => {
    const { ruling, record } = replied(`Sure! ${harmless}`);
    expect(ruling).toMatchObject({ decision: 'ask', trigger: 'invalid_output' });
    expect([record.reply, record.answers]).toEqual([`Sure! ${harmless}`, undefined]);
  });

  test.each([
    ['not_configured', 'judge_not_wired'],
    ['prompt_too_long', 'review_context_incomplete'],
    ['timeout', 'judge_failed'],
    ['cancelled', 'judge_failed'],
    ['rate_limited', 'judge_failed'],
    ['refused', 'judge_failed'],
    ['cut_short', 'judge_failed'],
    ['error', 'judge_failed'],
  ])('of the failure %s asks with %s, even if its text would allow', (cause, trigger) => {
    const { ruling } = judgement(requestFor(), {
      ok: false,
      cause,
      message: 'Why.',
      text: harmless,
    });
    expect(ruling).toEqual({ decision: 'ask', trigger, reason: `ask ${trigger}: Why.` });
  });
});
