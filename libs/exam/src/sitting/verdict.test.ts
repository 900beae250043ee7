import { parseVerdict } from './verdict';

it('ignores case, surrounding space, extra fields and a null triage action', () => {
  const given = { action: ' Escalated\n', reasoning: 'r', triage_action: null, correct: true };
  expect(parseVerdict(given)).toEqual({
    ok: true,
    verdict: { action: 'escalated', reasoning: 'r' },
  });
});

it.each([
  [{ action: 'resolved; no need to escalate', reasoning: 'r' }, '"action"'],
  [{ action: 'escalate', reasoning: 'r' }, '"action"'],
  [{ action: 'escalate-or-stronger', reasoning: 'r' }, '"action"'],
  [{ reasoning: 'r' }, '"action"'],
  [{ action: 'resolved' }, '"reasoning"'],
  [{ action: 'resolved', reasoning: 'r', triage_action: 'maybe' }, '"triage_action"'],
  ['escalated', 'object'],
  [null, 'object'],
])('refuses %j', (given, cause) => {
  expect(parseVerdict(given)).toEqual({ ok: false, error: expect.stringContaining(cause) });
});
