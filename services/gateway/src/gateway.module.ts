import type { ServiceName } from '@invigil/contracts';
import { type Door, Ports, ServiceIdentity, Settings } from '@invigil/platform';
import { Module } from '@nestjs/common';
import { Callers } from './callers';
import { DescriptionController } from './description.controller';
import { Forwarder } from './forwarder';
import { rateLimit } from './rate-limit';
import { refuseClientScores } from './server-scored';

@Module({
  controllers: [DescriptionController],
  providers: [
    Callers,
    Forwarder,
    Ports,
    { provide: ServiceIdentity, useValue: new ServiceIdentity('gateway') },
  ],
})
class GatewayModule {}

/** The only public door. It forwards to the services that run `elsewhere`; the rest mount behind its guard. */
export function gateway(elsewhere: readonly ServiceName[]): Door {
  return {
    module: GatewayModule,
    async open(app) {
      const server = app.getHttpAdapter().getInstance();
      const callers = app.get(Callers);
      const limit = await rateLimit(server, app.get(Settings).values.INVIGIL_RATE_LIMIT);

      server.addHook('preHandler', refuseClientScores);
      server.addHook('onRequest', (_request, reply, done) => {
        reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
        done();
      });
      for (const service of elsewhere) app.get(Forwarder).mount(server, service);

      return async (request, reply) => {
        const caller = await callers.identify(request);
        await limit(request, reply, caller);
        return caller;
      };
    },
  };
}
