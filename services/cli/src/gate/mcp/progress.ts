import type { JSONRPCMessage, JSONRPCRequest, RequestId } from '@modelcontextprotocol/server';
import { z } from 'zod';

const INTERVAL_MS = 5000;

const report = z.looseObject({
  progressToken: z.union([z.string(), z.number()]),
  progress: z.number(),
  total: z.number().optional(),
});

/** Tells a client that a held call is alive. Progress may only rise, so the server's own carries on from it. */
export class Progress {
  private readonly forwarded = new Map<RequestId, { token: string | number; sent: number }>();

  constructor(private readonly send: (message: JSONRPCMessage) => void) {}

  start({ id, params }: JSONRPCRequest) {
    const token = params?._meta?.progressToken;
    let message = 'Waiting for a ruling from Invigil';
    let sent = 0;
    const tick = () => {
      if (token === undefined) return;
      const params = { progressToken: token, progress: sent++, message };
      this.send({ jsonrpc: '2.0', method: 'notifications/progress', params });
    };
    const timer = setInterval(tick, INTERVAL_MS);
    return {
      pending: () => {
        message = 'Waiting for approval in Invigil';
        tick();
      },
      stop: ({ forwards }: { forwards: boolean }) => {
        clearInterval(timer);
        if (forwards && token !== undefined && sent > 0) this.forwarded.set(id, { token, sent });
      },
    };
  }

  /** A message from the server, as the client should get it. */
  continued(message: JSONRPCMessage): JSONRPCMessage {
    if (!('method' in message)) {
      if (message.id !== undefined) this.forwarded.delete(message.id);
      return message;
    }
    const own =
      message.method === 'notifications/progress' && report.safeParse(message.params).data;
    const earlier =
      own && [...this.forwarded.values()].find(({ token }) => token === own.progressToken);
    if (!own || !earlier) return message;
    const total = own.total === undefined ? undefined : own.total + earlier.sent;
    return { ...message, params: { ...own, progress: own.progress + earlier.sent, total } };
  }
}
