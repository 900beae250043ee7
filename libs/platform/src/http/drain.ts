import type { FastifyInstance } from 'fastify';

/** Gives the way to begin a stop in which requests under way may finish, for at most so many seconds. */
export function drainOnStop(server: FastifyInstance, seconds: number): () => void {
  let draining = false;
  // Closing the server ends idle connections only. One that is busy would be kept alive after its reply.
  server.addHook('onSend', (_request, reply, _payload, done) => {
    if (draining) reply.header('connection', 'close');
    done();
  });
  return () => {
    draining = true;
    setTimeout(() => server.server.closeAllConnections(), seconds * 1000).unref();
  };
}
