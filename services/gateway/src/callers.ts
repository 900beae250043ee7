import { checkToken, type Principal, TOKEN_PREFIX } from '@invigil/contracts';
import { bearerToken, Ports, SignedPrincipals } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Sessions } from './sessions';

@Injectable()
export class Callers {
  constructor(
    private readonly ports: Ports,
    private readonly signed: SignedPrincipals,
    private readonly sessions: Sessions,
  ) {}

  /** Asks identity every time, so that a revoked token or a lost role takes effect at once. */
  async identify(request: FastifyRequest): Promise<Principal | undefined> {
    const token = bearerToken(request) ?? this.sessions.tokenOf(request);
    if (token === undefined) return undefined;
    if (token.startsWith(TOKEN_PREFIX.sitting)) return this.signed.fromSittingToken(token);
    return (await this.ports.ask(checkToken, { token })) ?? undefined;
  }
}
