import { jsonIn, type Port, problemDocument } from '@invigil/contracts';
import { callService } from '@invigil/outbound';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { DomainError } from '../errors';
import { errorFrom } from '../http/problems';
import { decoratedMethods, type DecoratorOf, methodDecorator } from '../service/decorated-methods';
import { Secrets } from '../secrets/secrets';
import { ServiceIdentity } from '../service/service-identity';
import { Settings } from '../settings/settings';
import { inSpan, traceHeaders, traceparent } from '../telemetry/trace';
import { type Answerer, PortRegistry } from './port-registry';
import { watchService } from './service-watch';

const answered = z.object({ answer: z.unknown() });
const answers = methodDecorator<Port>();

/** Has a provider's method answer a port. */
export const Answers: <Question extends z.ZodType, Answer extends z.ZodType>(
  port: Port<Question, Answer>,
) => DecoratorOf<(question: z.output<Question>) => Promise<z.input<Answer>>> = answers;

export function answerersOf(providers: readonly object[]): Answerer[] {
  return decoratedMethods(providers, answers).map(({ options: port, call }) => ({
    port,
    answer: async (question) => await call(port.question.parse(question)),
  }));
}

/** Puts a question to another service: by a call where it shares the process, else over HTTP. */
@Injectable()
export class Ports {
  constructor(
    private readonly registry: PortRegistry,
    private readonly service: ServiceIdentity,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {}

  async ask<Question extends z.ZodType, Answer extends z.ZodType>(
    port: Port<Question, Answer>,
    question: z.input<Question>,
    timeoutSeconds = port.timeoutSeconds ?? 10,
  ): Promise<z.output<Answer>> {
    return port.answer.parse(
      await inSpan({ name: `ask ${port.name}`, kind: 'client', parent: traceparent() }, () =>
        this.registry.has(port.name)
          ? this.registry.answer(port.name, this.service.name, question)
          : this.askOverHttp(port, question, timeoutSeconds),
      ),
    );
  }

  private async askOverHttp(port: Port, question: unknown, seconds: number): Promise<unknown> {
    const token = await this.secrets.sign(`port:${port.name}`, { asker: this.service.name }, 60);
    const url = this.settings.urlOf(port.service);
    const request = new AbortController();
    const watch = watchService(url, request);
    const timer = setTimeout(() => request.abort(), seconds * 1000);
    const reply = await callService(`${url}/ports/${port.name}`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        ...traceHeaders(),
      },
      body: JSON.stringify(question),
      signal: request.signal,
    }).catch(() => undefined);
    clearTimeout(timer);
    watch[Symbol.dispose]();
    const body = reply && jsonIn(reply.bytes.toString());
    if (reply?.status === 200 && body !== undefined) return answered.parse(body).answer;
    const problem = problemDocument.safeParse(body).data;
    if (problem?.status === 401) throw new SignatureRefused(port.service);
    throw problem ? errorFrom(problem) : unavailable(port.service);
  }
}

/** A fault of the deployment, which must not read as the caller's own 401. */
export class SignatureRefused extends DomainError {
  constructor(service: string) {
    const message = `The ${service} service refuses another's signature: their secrets or clocks differ.`;
    super('unavailable', 'service_unavailable', message);
  }
}

export function unavailable(service: string): DomainError {
  const message = `The ${service} service is not answering. Try again shortly.`;
  return new DomainError('unavailable', 'service_unavailable', message);
}
