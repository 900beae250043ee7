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

  /** As the answerer gave it, for an asker in this process, which parses it. */
  async answer(name: string, asker: ProcessName, question: unknown): Promise<unknown> {
    return this.answererFor(name, asker).answer(question);
  }

  /** With nothing but what the port's schema lets leave the process. */
  async answerToSend(name: string, asker: ProcessName, question: unknown): Promise<unknown> {
    const { port, answer } = this.answererFor(name, asker);
    return port.answer.parse(await answer(question));
  }

  private answererFor(name: string, asker: ProcessName): Answerer {
    const answerer = this.answerers.get(name);
    if (!answerer) throw notFound('port');
    if (!answerer.port.askers.includes(asker)) {
      throw new DomainError('forbidden', 'forbidden', `${asker} may not ask ${name}.`);
    }
    return answerer;
  }
}
