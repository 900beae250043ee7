import { type OwnSitting, type Principal, routes } from '@invigil/contracts';
import {
  Database,
  Handles,
  type Input,
  lock,
  newestFirst,
  notFound,
  rows,
} from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { progressOf } from '../runs/progress';
import { Run } from '../runs/run.entity';
import { Leases } from '../sittings/leases';
import { readSittings } from '../sittings/stored';
import { isRunOf, maySeeExamKeys } from './analysts';

/** An analyst's way to a lease. From there on they use the routes of any candidate. */
@Controller()
export class OwnRunsController {
  constructor(
    private readonly database: Database,
    private readonly leases: Leases,
  ) {}

  @Handles(routes.listOwnExamRuns)
  async list({ caller, query }: Input<typeof routes.listOwnExamRuns>) {
    const { items, next } = await newestFirst(this.runsOf(caller.id), query);
    return { items: await Promise.all(items.map((run) => this.describe(run))), next };
  }

  @Handles(routes.getOwnExamRun)
  async get({ caller, params }: Input<typeof routes.getOwnExamRun>) {
    return this.withSitting(await this.open(caller, params.id));
  }

  @Handles(routes.beginOwnSitting)
  async next({ caller, params, requestId }: Input<typeof routes.beginOwnSitting>) {
    const run = await this.open(caller, params.id);
    await this.database.transaction(async (tx) => {
      // Two tabs must not start two clocks.
      await lock(tx, `analyst-run:${run.id}`);
      await tx.query(
        `UPDATE exam_sitting SET status = 'leased', lease_id = $2, leased_by = $3, leased_at = now()
         WHERE status = 'pending' AND id = (
             SELECT id FROM exam_sitting WHERE run_id = $1 AND status = 'pending'
             ORDER BY position LIMIT 1)
           AND EXISTS (SELECT FROM exam_run WHERE id = $1 AND status = 'running')
           AND NOT EXISTS (
             SELECT FROM exam_sitting WHERE run_id = $1 AND (status = 'leased' OR lease_id = $2))`,
        [run.id, requestId, caller.id],
      );
    });
    return this.withSitting(run);
  }

  private runsOf(personId: string) {
    return this.database.manager
      .createQueryBuilder(Run, 'run')
      .where(`${isRunOf(':personId')} AND regrade IS NULL`, { personId });
  }

  private async open(caller: Principal, id: string): Promise<Run> {
    const run = await this.runsOf(caller.id).andWhere({ id }).getOne();
    if (!run) throw notFound('run');
    if (maySeeExamKeys(caller) && !run.maySeeKey) {
      await this.database.manager.update(Run, { id, status: 'running' }, { maySeeKey: true });
    }
    return run;
  }

  private async describe({ id, status, progress, settings, createdAt }: Run) {
    return {
      ...{ id, status, createdAt, timeLimitSeconds: settings.timeLimitSeconds },
      progress: progress ?? (await progressOf(this.database.manager, id)),
    };
  }

  private async withSitting(run: Run) {
    const sitting = await this.underWay(run.id);
    return { ...(await this.describe(run)), sitting };
  }

  private async underWay(runId: string): Promise<OwnSitting | null> {
    const { manager } = this.database;
    const [sitting] = await readSittings(manager, `run_id = $1 AND s.status = 'leased'`, [runId]);
    if (!sitting?.leaseId) return null;
    const [clock] = await rows(
      manager,
      z.object({ seconds: z.number() }),
      'SELECT extract(epoch FROM now() - leased_at)::float AS seconds FROM exam_sitting WHERE id = $1',
      [sitting.id],
    );
    const lease = await this.leases.leaseOf(sitting.leaseId, sitting);
    const secondsLeft = Math.max(0, lease.timeLimitSeconds - (clock?.seconds ?? 0));
    return { ...lease, secondsLeft, calls: sitting.calls };
  }
}
