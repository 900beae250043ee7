import type { ExamReport, PageQuery, SittingResult } from '@invigil/contracts';
import { compareInDetail, costOf, makeReport, setSideBySide } from '@invigil/exam';
import { Database, notFound, pageOf, readCursor } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { Any, IsNull, MoreThan } from 'typeorm';
import { z } from 'zod';
import { Analysts } from '../analysts/analysts';
import { Scenarios } from '../scenarios';
import {
  findSittings,
  type SittingFilter,
  sittingsOf,
  type StoredSitting,
} from '../sittings/store';
import { RunsService } from './runs.service';

const ONLY = {
  wrong: { correct: false },
  errors: { status: 'ended', verdict: IsNull() },
} satisfies Record<string, SittingFilter>;

type SittingsQuery = PageQuery & { only?: keyof typeof ONLY; scenario?: string };

/** What examiners read of a run. */
@Injectable()
export class Reports {
  constructor(
    private readonly database: Database,
    private readonly scenarios: Scenarios,
    private readonly runs: RunsService,
    private readonly analysts: Analysts,
  ) {}

  async report(runId: string, { transcripts = false } = {}): Promise<ExamReport> {
    const run = await this.runs.find(runId);
    const scenarios = [];
    for (const sat of await this.runs.scenariosOf(runId)) {
      scenarios.push({ ...sat, digest: await this.scenarios.digestOf(sat) });
    }
    const names = new Map(scenarios.map(({ id, scenario }) => [id, scenario.id]));

    const results: SittingResult[] = [];
    const callsOf = transcripts ? 'wrong' : 'none';
    for await (const some of sittingsOf(this.database.manager, runId, callsOf)) {
      for (const sitting of some) {
        const shown = { transcript: transcripts && !sitting.grade?.correct };
        const result = await this.resultOf(sitting, names.get(sitting.contentId) ?? '', shown);
        if (result) results.push(result);
      }
    }
    const named = await this.analysts.naming([run.candidate]);
    return makeReport({ runId, candidate: named(run.candidate).name, scenarios, results });
  }

  async sideBySide(runIds: string[]) {
    const entrants = [];
    for (const runId of runIds) {
      const { candidate, maySeeKey, suite, createdAt } = await this.runs.find(runId);
      entrants.push({
        ...(await this.report(runId)),
        kind: candidate.kind,
        maySeeKey,
        suite,
        createdAt,
      });
    }
    return setSideBySide(entrants);
  }

  async compare(before: string, after: string) {
    return compareInDetail(await this.report(before), await this.report(after));
  }

  async sittings(runId: string, { only, scenario, limit, cursor }: SittingsQuery) {
    await this.runs.find(runId);
    const where = {
      runId,
      position: MoreThan(readCursor(cursor, z.int32()) ?? 0),
      ...(only && ONLY[only]),
      ...(scenario !== undefined && { contentId: Any(await this.contentIdsOf(runId, scenario)) }),
    };
    const page = { callsOf: 'none', limit: limit + 1 } as const;
    const found = await findSittings(this.database.manager, where, page);
    const { items, next } = pageOf(found, limit, ({ position }) => position);
    return { items: await Promise.all(items.map((sitting) => this.describe(sitting))), next };
  }

  async sitting(id: string) {
    const [sitting] = await findSittings(this.database.manager, { id });
    if (!sitting) throw notFound('sitting');
    return this.describe(sitting, { transcript: true });
  }

  private async contentIdsOf(runId: string, scenarioId: string): Promise<string[]> {
    const sat = await this.runs.scenariosOf(runId);
    return sat.filter(({ scenario }) => scenario.id === scenarioId).map(({ id }) => id);
  }

  private async describe(sitting: StoredSitting, shown = { transcript: false }) {
    const { id, key } = await this.scenarios.of(sitting);
    if (!key.action) throw new Error('A scenario with no expected action has no sittings.');
    const result = await this.resultOf(sitting, id, shown);
    return { ...sitting, scenario: id, expected: key.action, result };
  }

  private async resultOf(
    sitting: StoredSitting,
    scenario: string,
    shown: { transcript: boolean },
  ): Promise<SittingResult | null> {
    const { grade, repeat, calls, verdict, evidenceRemoved } = sitting;
    if (!grade) return null;
    const tokens = sitting.tokens ?? undefined;
    const durationMs = sitting.durationMs ?? undefined;
    const cost = costOf(sitting, sitting.settings.prices);
    const candidateVersion = sitting.candidateVersion ?? undefined;
    const result = { scenario, repeat, ...grade, tokens, cost, candidateVersion, durationMs };
    if (evidenceRemoved) return { ...result, evidenceRemoved };
    if (!shown.transcript) return result;
    const { finding } = await this.scenarios.openingOf(sitting);
    return { ...result, transcript: { finding, calls, verdict: verdict ?? undefined } };
  }
}
