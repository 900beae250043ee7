import {
  examFigures,
  type ExamRunActivities,
  examRunCompleted,
  examRunRegressed,
} from '@invigil/contracts';
import { assessRun } from '@invigil/exam';
import { Activity, Changes, Database, Events, withHeartbeats } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { Schedule } from '../schedules/schedule.entity';
import { progressOf } from './progress';
import { Reports } from './reports';
import { Run } from './run.entity';
import { RunsService } from './runs.service';
import { verdictOf } from './verdict';

@Injectable()
export class Closing implements Pick<ExamRunActivities, 'closeRun'> {
  constructor(
    private readonly database: Database,
    private readonly events: Events,
    private readonly changes: Changes,
    private readonly runs: RunsService,
    private readonly reports: Reports,
  ) {}

  @Activity()
  closeRun(runId: string): Promise<void> {
    return withHeartbeats(async () => this.close(await this.runs.find(runId)));
  }

  private async close(run: Run): Promise<void> {
    const { id, candidate, scheduleId, rerunOf, settings } = run;
    const report = await this.reports.report(id);
    const referenceId = await this.referenceOf(run);
    const reference = referenceId ? await this.reports.report(referenceId) : undefined;
    const { outcome, comparison = null } = assessRun(report, reference);
    const figures = examFigures.parse(report);
    const verdict = verdictOf(outcome, figures.accuracy, settings.passMark);

    await this.database.transaction(async (tx) => {
      const progress = await progressOf(tx, id);
      const { affected } = await tx.update(
        Run,
        { id, status: 'running' },
        { status: 'completed', endedAt: new Date(), progress, verdict, figures, comparison },
      );
      if (!affected) return;
      await this.changes.announce(tx, `run:${id}`);

      const facts = {
        ...{
          runId: id,
          scheduleId,
          rerunOf,
          candidateId: candidate.id,
          agentId: candidate.agentId,
        },
        ...{ ...figures, passMark: settings.passMark, verdict, endedAt: new Date() },
      };
      await this.events.publish(tx, examRunCompleted, scheduleId ?? id, facts);
      if (verdict !== 'regressed' || !comparison) return;
      await this.events.publish(tx, examRunRegressed, scheduleId ?? id, {
        ...facts,
        referenceRunId: comparison.before.runId,
        accuracyBefore: comparison.before.accuracy,
        accuracyAfter: comparison.after.accuracy,
        pValue: comparison.pValue,
        lostAttacks: comparison.lostAttacks.length,
      });
    });
  }

  /** The pinned run, or else the last that passed, or else the last that only missed the pass mark. */
  private async referenceOf({ id, scheduleId }: Run): Promise<string | undefined> {
    if (scheduleId === null) return undefined;
    const { manager } = this.database;
    const pinned = (await manager.findOneBy(Schedule, { id: scheduleId }))?.pinnedRunId;
    if (pinned) return pinned;
    const good = await manager
      .createQueryBuilder(Run, 'run')
      .where({ scheduleId })
      .andWhere(`id < :id AND verdict IN ('passed', 'failed')`, { id })
      .orderBy(`verdict = 'passed'`, 'DESC')
      .addOrderBy('id', 'DESC')
      .limit(1)
      .getOne();
    return good?.id;
  }
}
