import { type AttemptCompleted, attemptCompletedEvent, personChanged } from '@invigil/contracts';
import { Consumes, type Transaction } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { recordGroups, recordResult } from './ledger/ledger';

/** What follows from other services' events. None of it waits on another service. */
@Injectable()
export class Consumers {
  @Consumes(attemptCompletedEvent)
  async completed(tx: Transaction, completed: AttemptCompleted): Promise<void> {
    const { attemptId, personId, contentId } = completed;
    const endedAt = new Date(completed.completedAt);
    await recordResult(tx, { attemptId, personId, contentId, endedAt, completed });
  }

  @Consumes(personChanged)
  async changed(tx: Transaction, change: z.output<typeof personChanged.data>): Promise<void> {
    await recordGroups(tx, change);
  }
}
