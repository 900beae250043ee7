import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { OnApplicationShutdown, Provider } from '@nestjs/common';
import { Piscina } from 'piscina';
import { DomainError } from '../errors';
import { Turns } from './turns';

const THREADS = 4;
/** All of these may run in one pass of the event loop. */
const JOBS_IN_PLACE = 4;
const IDLE_MS = 30_000;
const HEAP_MEBIBYTES = 512;

export interface JobTerms<Output> {
  /** Each has one job running at a time. */
  owner: string;
  /** From the job's start. Waiting for a thread does not count. */
  seconds: number;
  /** What to give, or to throw, for a job that runs out of time or of memory. */
  otherwise: () => Output;
}

/** Keeps work whose cost a caller chooses off the event loop. A thread lives only while it is needed. */
export class Threads implements OnApplicationShutdown {
  private readonly turns = new Turns({ each: 1, inAll: THREADS });
  private readonly turnsInPlace = new Turns({ each: 1, inAll: JOBS_IN_PLACE });
  /** What comes back is what the named job gave, which only `run` can know. */
  private readonly pool: Piscina<unknown, never>;

  constructor(filename: string) {
    this.pool = new Piscina({
      filename,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEBIBYTES },
    });
  }

  /** The build puts a service's `jobs.ts` beside the server. */
  static of(service: 'content' | 'identity' | 'judging' | 'scoring'): Provider {
    const useFactory = () => new Threads(join(__dirname, `${service}-jobs.js`));
    return { provide: Threads, useFactory };
  }

  /** The file must export the job under its own name. Input and output are copied, and lose their classes. */
  run<Input, Output, Otherwise>(
    job: (input: Input) => Output | Promise<Output>,
    input: Input,
    { owner, seconds, otherwise }: JobTerms<Otherwise>,
  ): Promise<Output | Otherwise> {
    return this.turns.take(owner, async () => {
      const signal = AbortSignal.timeout(seconds * 1000);
      try {
        return await this.pool.run(input, { name: job.name, signal });
      } catch (error) {
        if (signal.aborted || isOutOfMemory(error)) return otherwise();
        throw error;
      }
    });
  }

  /** For a job too short to be worth a thread. Many that come at once still let requests in between them. */
  inPlace<Output>(owner: string, job: () => Output): Promise<Output> {
    return this.turnsInPlace.take(owner, () => setImmediate().then(job));
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }
}

/** The `otherwise` of a job that has no answer to fall back on. */
export function tooCostly(what: string): () => never {
  return () => {
    throw new DomainError('unprocessable', 'too_costly', `${what} in the time and memory allowed.`);
  };
}

function isOutOfMemory(error: unknown): boolean {
  return error instanceof Object && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
}
