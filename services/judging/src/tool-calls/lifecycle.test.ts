import { asOf, dueInMs, ruled, settled } from './lifecycle';

const at = (seconds: number) => new Date(seconds * 1000);
const ruling = (decision) => ({ decision, trigger: 'rule:r', reason: 'Because.' });
const judging = {
  decision: 'ask',
  trigger: 'judge_failed',
  status: 'judging',
  approvalsNeeded: 1,
  timeoutSeconds: 900,
  expiresAt: at(25),
};
const pending = ruled(judging, ruling('ask'), at(0));

describe('a call', () => {
  it.each([
    ['allow', 'allowed'],
    ['deny', 'denied'],
  ])('that is ruled %s stays %s for ever', (decision, status) => {
    const call = asOf(ruled(judging, ruling(decision), at(1)), at(1e9));
    expect(call).toMatchObject({ status, approvalsNeeded: 0 });
    expect(dueInMs(call, at(2))).toBeNull();
  });

  it('that the judge leaves unruled becomes pending, with its full time for votes', () => {
    expect(asOf(judging, at(24.999)).status).toBe('judging');
    expect(asOf(judging, at(30))).toMatchObject({
      trigger: 'judge_failed',
      status: 'pending',
      expiresAt: at(930),
    });
  });

  it('expires at its time limit, and not before', () => {
    expect(asOf(pending, at(899.999)).status).toBe('pending');
    expect(asOf(pending, at(900))).toMatchObject({ status: 'expired', outcome: 'unanswered' });
  });

  it('that is approved has the same time again to be collected', () => {
    const approved = settled(pending, 'approved', at(800));
    expect(dueInMs(approved, at(1000))).toBe(700_000);
    expect(asOf(approved, at(1699.999)).status).toBe('allowed');
    expect(asOf(approved, at(5000))).toMatchObject({
      decision: 'ask',
      status: 'expired',
      outcome: 'lapsed',
      settledAt: at(1700),
    });
  });
});
