import {
  type ContentVersion,
  measureContent,
  readContent,
  type Scenario,
  type SittingGrade,
} from '@invigil/contracts';
import type { EndedSitting, Opening } from '@invigil/exam';
import { DomainError, Ports, Threads, tooCostly } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { batchesOf } from './batches';
import type { StoredSitting } from './sittings/store';
import {
  digestScenario,
  dropView,
  gradeEnded,
  openSitting,
  type ScenarioSource,
  type ViewSource,
} from './sitting-jobs';

/** Scenarios of this size take some 50 ms to parse. */
const BYTES_READ_AT_ONCE = 1_000_000;
/** A call may read all of its view. This many characters, over a round's calls, take some 50 ms. */
const MAX_READ_IN_PLACE = 4_000_000;
/** Making a view, or a digest, costs about as much as this many calls. */
const CALLS_A_VIEW = 10;
const CHARACTERS_AN_EVENT = 200;

export type ScenarioVersion = ContentVersion & { scenario: Scenario };

/** What makes a sitting's view. */
export type SittingSetup = Pick<StoredSitting, 'contentId' | 'version' | 'salt' | 'settings'>;

const blindingOf = ({ salt, settings }: SittingSetup) => ({
  salt,
  vary: settings.vary,
  showEventSeverity: settings.showEventSeverity,
});
const versionKey = (id: string, version: number) => `${id}@${version}`;
const nameOfView = (setup: SittingSetup) => ({
  key: versionKey(setup.contentId, setup.version),
  blinding: blindingOf(setup),
});

/** Scenarios with their keys. A version never changes, so what is cached is never stale. */
@Injectable()
export class Scenarios {
  private readonly versions = new LRUCache<string, Scenario>({ max: 2000 });
  private readonly texts = new WeakMap<Scenario, string>();
  private readonly digests = new WeakMap<Scenario, string>();

  constructor(
    private readonly ports: Ports,
    private readonly threads: Threads,
  ) {}

  /** In the order asked for. With no version, the latest. */
  async read(wanted: { id: string; version?: number }[]): Promise<ScenarioVersion[]> {
    const files = await this.ports.ask(measureContent, wanted);
    const found = new Map<string, ScenarioVersion>();
    for (const { id, version } of files) {
      const scenario = this.versions.get(versionKey(id, version));
      if (scenario) found.set(id, { id, version, scenario });
    }
    const unread = files.filter(({ id }) => !found.has(id));
    for (const some of batchesOf(unread, BYTES_READ_AT_ONCE)) {
      for (const { id, version, document } of await this.ports.ask(readContent, some)) {
        if (document.kind !== 'scenario') continue;
        this.versions.set(versionKey(id, version), document);
        found.set(id, { id, version, scenario: document });
      }
    }
    return wanted.map(({ id }) => {
      const one = found.get(id.toLowerCase());
      if (!one) throw unknownScenario(id);
      return one;
    });
  }

  async digestOf({ id, version, scenario }: ScenarioVersion): Promise<string> {
    const known = this.digests.get(scenario);
    if (known) return known;
    const subject = { key: versionKey(id, version), scenario, json: JSON.stringify(scenario) };
    const digest = await this.runOn(subject, { reads: CALLS_A_VIEW }, digestScenario, (it) => it);
    this.digests.set(scenario, digest);
    return digest;
  }

  async of({ contentId: id, version }: SittingSetup): Promise<Scenario> {
    const scenario =
      this.versions.get(versionKey(id, version)) ??
      (await this.read([{ id, version }]))[0]?.scenario;
    if (!scenario) throw unknownScenario(id);
    return scenario;
  }

  /** Runs one of `sitting-jobs` on a sitting's view. */
  async run<Input extends object, Output>(
    setup: SittingSetup,
    job: (input: NoInfer<Input> & { source: ViewSource }) => Output,
    input: Input & { calls?: unknown[] },
  ): Promise<Output> {
    const scenario = await this.of(setup);
    const json = this.texts.get(scenario) ?? JSON.stringify(scenario);
    this.texts.set(scenario, json);
    const { key, blinding } = nameOfView(setup);
    const { calls = [] } = input;
    const generated = calls.length > 0 ? scenario.evidence.generate?.events : 0;
    const cost = { reads: calls.length + CALLS_A_VIEW, generated };
    return this.runOn({ key, scenario, json }, cost, job, (source) => ({
      ...input,
      source: { ...source, blinding },
    }));
  }

  openingOf(setup: SittingSetup): Promise<Opening> {
    return this.run(setup, openSitting, {});
  }

  grade(setup: SittingSetup, ended: EndedSitting): Promise<SittingGrade> {
    dropView(nameOfView(setup));
    return this.run(setup, gradeEnded, { ended });
  }

  /** A job that reads much goes to a thread. */
  private runOn<Input, Output>(
    { key, scenario, json }: { key: string; scenario: Scenario; json: string },
    { reads, generated = 0 }: { reads: number; generated?: number },
    job: (input: Input) => Output,
    inputFor: (source: ScenarioSource) => Input,
  ): Promise<Output> {
    if ((json.length + CHARACTERS_AN_EVENT * generated) * reads <= MAX_READ_IN_PLACE) {
      return this.threads.inPlace('sittings', () => job(inputFor({ key, scenario })));
    }
    const terms = { owner: key, seconds: 120, otherwise: tooCostly('The scenario cannot be read') };
    return this.threads.run(job, inputFor({ key, scenario: json }), terms);
  }
}

function unknownScenario(id: string): DomainError {
  const message = `${id} is not an exam scenario, or has no such version.`;
  return new DomainError('unprocessable', 'unknown_scenario', message);
}
