import { type Feature, migration } from '@invigil/platform';
import { Suite } from './suite.entity';
import { SuitesController } from './suites.controller';
import { SuitesService } from './suites.service';

const tables = migration(
  '2026-12-25T03:40',
  'suites',
  `
  CREATE TABLE suite (
    id          uuid PRIMARY KEY,
    name        text NOT NULL UNIQUE,
    content_ids uuid[] NOT NULL,
    updated_at  timestamptz NOT NULL
  );
  `,
);

export const suites: Feature = {
  entities: [Suite],
  migrations: [tables],
  controllers: [SuitesController],
  providers: [SuitesService],
};
