import { API_PREFIX } from '@invigil/contracts';
import { bytesOf, DomainError, readJson, routeOf } from '@invigil/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';

const RESULT_FIELDS = ['score', 'outcome', 'status', 'result'];
const ATTEMPTS = new RegExp(`^${API_PREFIX}/attempts([/?]|$)`);

/** Whoever is tested never reports the result: not by any method, and not on a route that does not exist. */
export function refuseClientScores(
  request: FastifyRequest,
  _reply: FastifyReply,
  done: (error?: Error) => void,
): void {
  if (!ATTEMPTS.test(routeOf(request) ? (request.routeOptions.url ?? '') : request.url))
    return done();

  const parts = [request.query, readJson(bytesOf(request))];
  const field = RESULT_FIELDS.find((name) =>
    parts.some((part) => typeof part === 'object' && part !== null && name in part),
  );
  if (field === undefined) return done();
  const message = `The server scores attempts; a request may not carry "${field}".`;
  done(new DomainError('conflict', 'server_scored', message));
}
