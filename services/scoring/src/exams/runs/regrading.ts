import { EXAM_RULES_VERSION } from '@invigil/exam';
import { Database, DomainError, type Transaction, Workflows } from '@invigil/platform';
import { examRun } from '@invigil/workflows';
import { Injectable } from '@nestjs/common';
import { Scenarios, type ScenarioVersion } from '../scenarios';
import { gradeAgain } from '../sittings/grade-again';
import { holdTranscripts } from '../sittings/removal';
import { ANSWER_COLUMNS, PLACE_COLUMNS, readSittings } from '../sittings/stored';
import { obstacleToRegrade } from './corrections';
import { Run } from './run.entity';
import { RunsService } from './runs.service';

const AT_ONCE = 200;

/** Old transcripts under new keys. Nobody sits anything, and no model is asked. */
@Injectable()
export class Regrading {
  constructor(
    private readonly database: Database,
    private readonly workflows: Workflows,
    private readonly scenarios: Scenarios,
    private readonly runs: RunsService,
  ) {}

  /** The new run belongs to no schedule, so that old answers are not taken for the latest. */
  async regrade(id: string, startedBy: string, of: string) {
    const { status, candidate, suite, settings, maySeeKey, rulesVersion } =
      await this.runs.find(of);
    if (status !== 'completed') {
      throw new DomainError(
        'conflict',
        'run_not_completed',
        'Only a completed run can be regraded.',
      );
    }
    const { scenarios, corrected, refused } = await this.latestKeys(of);
    if (corrected.length === 0 && rulesVersion === EXAM_RULES_VERSION) {
      const named = refused.map(({ scenario, reason }) => ` ${scenario}: ${reason}.`).join('');
      const message = `No scenario of the run has a newer key that can be applied.${named}`;
      throw new DomainError('conflict', 'nothing_to_regrade', message);
    }
    await this.database.transaction(async (tx) => {
      if (await tx.existsBy(Run, { id })) return;
      await tx.insert(Run, {
        ...{ id, startedBy, candidate, suite, settings, maySeeKey, createdAt: new Date() },
        status: 'running',
        scenarios: scenarios.map((it) => ({ id: it.id, version: it.version })),
        rulesVersion: EXAM_RULES_VERSION,
        regrade: { of, corrected, refused },
      });
      await holdTranscripts(tx);
      const columns = `${PLACE_COLUMNS}, ${ANSWER_COLUMNS}`;
      await tx.query(
        `INSERT INTO exam_sitting (run_id, ${columns})
         SELECT $1, ${columns} FROM exam_sitting WHERE run_id = $2`,
        [id, of],
      );
      await gradeAll(tx, id, scenarios);
      // With nothing left to sit, the workflow only closes the run.
      await this.workflows.start(tx, examRun, id, { runId: id });
    });
    return this.runs.get(id);
  }

  private async latestKeys(runId: string) {
    const run = await this.database.manager.findOneOrFail(Run, {
      where: { id: runId },
      select: { id: true, scenarios: true },
    });
    const sat = await this.scenarios.read(run.scenarios);
    const latest = await this.scenarios.read(sat.map(({ id }) => ({ id })));
    const corrected: string[] = [];
    const refused: { scenario: string; reason: string }[] = [];
    const scenarios = sat.map((then, at) => {
      const now = latest[at] ?? then;
      if (now.version === then.version || then.scenario.key.action === undefined) return then;
      const reason = obstacleToRegrade(then.scenario, now.scenario);
      if (reason) refused.push({ scenario: then.scenario.id, reason });
      else corrected.push(then.scenario.id);
      return reason ? then : now;
    });
    return { scenarios, corrected, refused };
  }
}

async function gradeAll(tx: Transaction, runId: string, scenarios: ScenarioVersion[]) {
  const byId = new Map(scenarios.map((it) => [it.id, it]));
  for (let after = 0; ; after += AT_ONCE) {
    const range = [runId, after, after + AT_ONCE];
    const some = await readSittings(tx, 'run_id = $1 AND position > $2 AND position <= $3', range);
    if (some.length === 0) return;
    const graded = some.map((sitting) => {
      const key = byId.get(sitting.contentId);
      if (!key) throw new Error(`The run lacks the scenario of sitting ${sitting.id}.`);
      if (sitting.evidenceRemoved) {
        const message = 'Transcripts of the run have been removed, so it cannot be regraded.';
        throw new DomainError('conflict', 'evidence_removed', message);
      }
      return { id: sitting.id, version: key.version, grade: gradeAgain(key.scenario, sitting) };
    });
    await tx.query(
      `UPDATE exam_sitting s
       SET version = given.version, grade = given.grade::json, correct = given.correct,
           rules_version = $5, quality_due = false
       FROM unnest($1::uuid[], $2::int[], $3::text[], $4::boolean[])
         AS given (id, version, grade, correct)
       WHERE s.id = given.id`,
      [
        graded.map(({ id }) => id),
        graded.map(({ version }) => version),
        graded.map(({ grade }) => JSON.stringify(grade)),
        graded.map(({ grade }) => grade.correct),
        EXAM_RULES_VERSION,
      ],
    );
  }
}
