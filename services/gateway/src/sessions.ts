import { createHmac } from 'node:crypto';
import { type SerializeOptions, fastifyCookie } from '@fastify/cookie';
import { type Route, routes, SESSION_HEADER } from '@invigil/contracts';
import { routeOf, Settings } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';

/** The token's own expiry, which identity enforces, is what ends a session. This only outlasts it. */
const COOKIE_SECONDS = 365 * 86_400;

const signedIn = z.looseObject({ token: z.string() });

/** Keeps a browser's token in a cookie that its scripts cannot read. */
@Injectable()
export class Sessions {
  private readonly name: string;
  private readonly attributes: SerializeOptions;

  constructor(settings: Settings) {
    const secure = settings.publicUrl.startsWith('https:');
    // Cookies know no ports, so two servers on one host need different names.
    const server = createHmac('sha256', settings.values.INVIGIL_SECRET).update('cookie name');
    this.name = `${secure ? '__Host-' : ''}invigil-${server.digest('hex').slice(0, 8)}`;
    this.attributes = { httpOnly: true, sameSite: 'strict', secure, path: '/' };
  }

  tokenOf(request: FastifyRequest): string | undefined {
    if (!usesSession(request)) return undefined;
    return fastifyCookie.parse(request.headers.cookie ?? '')[this.name];
  }

  async install(server: FastifyInstance): Promise<void> {
    // Its parser and serializer are loaded only as it registers.
    await server.register(fastifyCookie, { hook: false });
    server.addHook('onSend', (request, reply, payload, done) => {
      const applies = reply.statusCode < 300 && usesSession(request);
      done(null, applies ? this.withCookie(routeOf(request), reply, payload) : payload);
    });
  }

  private withCookie(route: Route | undefined, reply: FastifyReply, payload: unknown): unknown {
    if (route === routes.logout) reply.header('set-cookie', this.cookie('', 0));
    if (!route?.signsIn) return payload;

    const { token, ...rest } = signedIn.parse(JSON.parse(String(payload)));
    reply.header('set-cookie', this.cookie(token, COOKIE_SECONDS));
    return JSON.stringify(rest);
  }

  private cookie(value: string, maxAge: number): string {
    return fastifyCookie.serialize(this.name, value, { ...this.attributes, maxAge });
  }
}

/**
 * The defence against forged requests. Another origin's page can add a header only with the leave
 * of CORS, which the gateway never gives; and the browser says itself where a request came from.
 */
function usesSession({ headers }: FastifyRequest): boolean {
  const site = headers['sec-fetch-site'] ?? 'same-origin';
  return headers[SESSION_HEADER] === 'cookie' && site === 'same-origin';
}
