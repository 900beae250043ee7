import { type Feature, migration } from '@invigil/platform';
import { Candidate } from './candidate.entity';
import { CandidatesController } from './candidates.controller';
import { CandidatesService } from './candidates.service';
import { Driver } from './driver';

const tables = migration(
  '2026-12-25T03:40',
  'candidates',
  `
  CREATE TABLE candidate (
    id         uuid PRIMARY KEY,
    name       text NOT NULL UNIQUE,
    kind       text NOT NULL,
    url        text,
    model      text,
    sealed_key text,
    agent_id   uuid,
    updated_at timestamptz NOT NULL
  );
  `,
);

export const candidates: Feature = {
  entities: [Candidate],
  migrations: [tables],
  controllers: [CandidatesController],
  providers: [CandidatesService, Driver],
};
