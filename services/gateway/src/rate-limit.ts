import plugin from '@fastify/rate-limit';
import type { Principal } from '@invigil/contracts';
import { DomainError } from '@invigil/platform';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

type Limit = (request: FastifyRequest, reply: FastifyReply, caller?: Principal) => Promise<void>;

/** Counts each caller's requests a minute; strangers are counted by their address. */
export async function rateLimit(server: FastifyInstance, perMinute: number): Promise<Limit> {
  if (perMinute === 0) return () => Promise.resolve();

  const keys = new WeakMap<FastifyRequest, string | undefined>();
  await server.register(plugin, { global: false, cache: 100_000 });
  const count = server.createRateLimit({
    max: perMinute,
    timeWindow: 60_000,
    keyGenerator: (request) => keys.get(request) ?? request.ip,
  });

  return async (request, reply, caller) => {
    keys.set(request, caller?.id);
    const usage = await count(request);
    if (usage.isAllowed || !usage.isExceeded) return;
    reply.header('retry-after', usage.ttlInSeconds);
    const message = `More than ${perMinute} requests in a minute. Try again in ${usage.ttlInSeconds} s.`;
    throw new DomainError('too_many', 'rate_limited', message);
  };
}
