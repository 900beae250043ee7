import { Database, Measures } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan } from 'typeorm';
import { CallRow } from '../tool-calls/tool-call.entity';

@Injectable()
export class ApprovalMetrics {
  constructor(private readonly database: Database) {}

  @Measures('invigil_pending_approvals', 'Tool calls that wait for a vote.')
  pending(): Promise<number> {
    const waiting = {
      status: 'pending',
      expiresAt: MoreThan(new Date()),
      practice: IsNull(),
    } as const;
    return this.database.manager.countBy(CallRow, waiting);
  }
}
