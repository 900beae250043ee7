import { fastify } from 'fastify';
import { installGuard } from './guard';

it('will not start with a route that does not say who may call it', () => {
  const server = fastify();
  installGuard(server, async () => undefined);
  expect(() => server.get('/api/v1/forgotten', () => 'open')).toThrow(/not in the route table/);
  expect(() => server.delete('/api/v1/me', () => 'open')).toThrow(/not in the route table/);
});
