import { gated, Invigil, NotAllowedError, UnreachableError } from '@invigil/client';
import { eventually } from '@invigil/test/eventually';
import { stack } from '@invigil/test/shared-stack';
import { freePort } from '@invigil/test/stack';
import { useGate } from './fixtures/gate';

const gate = useGate();
const run = jest.fn((...args) => args);
const wrap = (tool, options = {}, url = stack.url) =>
  gated(new Invigil({ url, token: gate.agent.token }), tool, run, options);
beforeEach(() => run.mockClear());

describe('a gated function', () => {
  it('runs when allowed, and the gate sees every parameter', async () => {
    expect(await wrap('note')({ text: 'hi' })).toEqual([{ text: 'hi' }]);
    await wrap('note')({ text: 'hi' }, true);
    expect((await gate.list()).map(({ argumentsJson }) => argumentsJson)).toEqual([
      '{"args":[{"text":"hi"},true]}',
      '{"text":"hi"}',
    ]);
  });

  it('waits for approval, and runs with the arguments that were approved', async () => {
    const target = { env: 'staging' };
    const result = wrap('deploy', { onPending: (call) => void gate.vote(call) })(target);
    target.env = 'production';
    expect(await result).toEqual([{ env: 'staging' }]);
  });

  it('throws while pending, and a retry collects the approval for one run', async () => {
    const deploy = wrap('deploy', { waitSeconds: 0 });
    await expect(deploy({ id: 1 })).rejects.toMatchObject({ call: { status: 'pending' } });
    await gate.vote(await gate.pending());
    await deploy({ id: 1 });
    await expect(deploy({ id: 1 })).rejects.toThrow(NotAllowedError);
    expect(run).toHaveBeenCalledTimes(1);
  });

  it('cancels its call when it is aborted', async () => {
    const stop = new AbortController();
    const result = wrap('deploy', { signal: stop.signal, onPending: () => stop.abort() })({});
    await expect(result).rejects.toThrow(/abort/);
    await eventually(async () =>
      expect(await gate.list()).toMatchObject([{ status: 'cancelled' }]),
    );
    expect(run).not.toHaveBeenCalled();
  });

  it('does not run when denied, with the server down, or with a value that JSON would hide', async () => {
    await expect(wrap('Bash')({ command: 'git push --force' })).rejects.toThrow(/no-force-push/);
    const nowhere = `http://127.0.0.1:${await freePort()}`;
    await expect(wrap('note', {}, nowhere)({})).rejects.toThrow(UnreachableError);
    await expect(wrap('note')({ hosts: new Set(['db']) })).rejects.toThrow(/not this Set/);
    expect(run).not.toHaveBeenCalled();
  });
});
