import { serviceName } from '@invigil/contracts';
import { Controller, HttpCode, Param, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { DomainError } from '../errors';
import { bearerToken } from '../http/guard';
import { bytesOf } from '../http/request-input';
import { Secrets } from '../secrets/secrets';
import { PortRegistry } from './port-registry';

const claims = z.object({ asker: z.union([serviceName, z.literal('gateway')]) });

/** Answers other processes' questions. It is not mounted where the gateway is. */
@Controller('ports')
export class PortsController {
  constructor(
    private readonly registry: PortRegistry,
    private readonly secrets: Secrets,
  ) {}

  @Post(':name')
  @HttpCode(200)
  async answer(@Param('name') name: string, @Req() request: FastifyRequest) {
    const signed = await this.secrets.verify(`port:${name}`, bearerToken(request) ?? '', claims);
    if (!signed) {
      throw new DomainError('unauthenticated', 'unauthenticated', 'The question is not signed.');
    }
    const question: unknown = JSON.parse(bytesOf(request).toString());
    return { answer: await this.registry.answerToSend(name, signed.asker, question) };
  }
}
