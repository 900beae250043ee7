import type { PageQuery, RunStatus } from '@invigil/contracts';
import {
  Changes,
  Database,
  DomainError,
  newestFirst,
  notFound,
  Workflows,
} from '@invigil/platform';
import { examRunCancelled } from '@invigil/workflows';
import { Injectable } from '@nestjs/common';
import { progressOf } from './progress';
import { Run } from './run.entity';

@Injectable()
export class RunsService {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly workflows: Workflows,
  ) {}

  async find(id: string): Promise<Run> {
    const run = await this.database.manager.findOneBy(Run, { id });
    if (!run) throw notFound('run');
    return run;
  }

  async get(id: string, seconds = 0, signal?: AbortSignal) {
    const run = await this.changes.until(`run:${id}`, {
      read: () => this.find(id),
      done: ({ status }) => status !== 'running',
      seconds,
      signal,
    });
    return this.withProgress(run);
  }

  async list(query: PageQuery & { status?: RunStatus; candidate?: string; scheduleId?: string }) {
    const { status, candidate, scheduleId } = query;
    const runs = this.database.manager.createQueryBuilder(Run, 'run');
    if (status) runs.andWhere({ status });
    if (scheduleId) runs.andWhere({ scheduleId });
    if (candidate) runs.andWhere(`candidate ->> 'name' = :candidate`, { candidate });
    const { items, next } = await newestFirst(runs, query);
    return { items: await Promise.all(items.map((run) => this.withProgress(run))), next };
  }

  async cancel(id: string) {
    await this.database.transaction(async (tx) => {
      const { affected } = await tx.update(
        Run,
        { id, status: 'running' },
        { status: 'cancelled', endedAt: new Date() },
      );
      if (!affected) return;
      await tx.query(
        `UPDATE exam_sitting SET status = 'pending', lease_id = NULL
         WHERE run_id = $1 AND status = 'leased'`,
        [id],
      );
      await tx.update(Run, { id }, { progress: await progressOf(tx, id) });
      await this.changes.announce(tx, `run:${id}`);
      await this.workflows.signal(tx, examRunCancelled, id);
    });
    const run = await this.get(id);
    if (run.status === 'cancelled') return run;
    throw new DomainError('conflict', 'run_completed', 'The run has already completed.');
  }

  private async withProgress(run: Run) {
    const progress = run.progress ?? (await progressOf(this.database.manager, run.id));
    return Object.assign(run, { progress });
  }
}
