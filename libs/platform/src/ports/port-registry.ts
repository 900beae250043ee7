import type { ProcessName, Port } from '@invigil/contracts';
import { Injectable } from '@nestjs/common';
import { DomainError, notFound } from '../errors';

export interface Answerer {
  port: Port;
  answer: (question: unknown) => Promise<unknown>;
}

/** The ports that are answered in this process. */
@Injectable()
export class PortRegistry {
  private readonly answerers = new Map<string, Answerer>();

  add(answerer: Answerer): void {
    this.answerers.set(answerer.port.name, answerer);
  }

  has(name: string): boolean {
    return this.answerers.has(name);
  }

  async answer(name: string, asker: ProcessName, question: unknown): Promise<unknown> {
    const answerer = this.answerers.get(name);
    if (!answerer) throw notFound('port');
    if (!answerer.port.askers.includes(asker)) {
      throw new DomainError('forbidden', 'forbidden', `${asker} may not ask ${name}.`);
    }
    return answerer.answer(question);
  }
}
