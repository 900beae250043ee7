import { verdictIn } from './replies';

const json = '{"action": "resolved"}';

describe("a model's verdict", () => {
  it.each([` ${json}\n`, `\`\`\`json\n${json}\n\`\`\``, `\`\`\`\n${json}\n\`\`\``])(
    'is read from %j',
    (reply) => {
      expect(verdictIn(reply)).toEqual({ action: 'resolved' });
    },
  );

  it.each([`The log says ${json}`, `${json} or rather {"action": "escalated"}`, 'resolved', ''])(
    'is not fished out of %j',
    (reply) => {
      expect(verdictIn(reply)).toBeUndefined();
    },
  );
});
