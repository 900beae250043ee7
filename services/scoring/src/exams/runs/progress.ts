import { type ExamRun, examRun } from '@invigil/contracts';
import { rows, type Transaction } from '@invigil/platform';

export async function progressOf(tx: Transaction, runId: string): Promise<ExamRun['progress']> {
  const [progress = { total: 0, ended: 0, errors: 0 }] = await rows(
    tx,
    examRun.shape.progress,
    `SELECT count(*) AS total, count(*) FILTER (WHERE status = 'ended') AS ended,
            count(*) FILTER (WHERE status = 'ended' AND verdict IS NULL) AS errors
     FROM exam_sitting WHERE run_id = $1`,
    [runId],
  );
  return progress;
}
