import type { Feature } from '@invigil/platform';
import { oversightTables } from './migrations/oversight';
import { ApproverRecords } from './practice/approver-records';
import { PracticeController } from './practice/practice.controller';
import { PracticeService } from './practice/practice.service';
import { AgentStanding, Standings } from './standing/standings';

/** Testing those whom the gate relies on: agents by their exams, and approvers by practice calls. */
export const oversight: Feature = {
  entities: [AgentStanding],
  migrations: [oversightTables],
  controllers: [PracticeController],
  providers: [ApproverRecords, PracticeService, Standings],
};
