import { type Feature, migration } from '@invigil/platform';
import { AutonomyController } from './autonomy.controller';
import { AutonomyService } from './autonomy.service';
import { ScheduleResult, Tie } from './tie.entity';

const tables = migration(
  '2026-12-25T04:45',
  'autonomy',
  `
  CREATE TABLE tie (
    id            uuid PRIMARY KEY,
    schedule_id   uuid,
    max_age_hours double precision NOT NULL,
    revision      integer NOT NULL
  );

  CREATE TABLE schedule_result (
    schedule_id uuid PRIMARY KEY,
    run_id      uuid NOT NULL,
    verdict     text NOT NULL,
    ended_at    timestamptz NOT NULL
  );
  `,
);

export const autonomy: Feature = {
  entities: [Tie, ScheduleResult],
  migrations: [tables],
  controllers: [AutonomyController],
  providers: [AutonomyService],
};
