import { migration } from '@invigil/platform';

export const library = migration(
  '2026-12-25T03:00',
  'library',
  `
  CREATE TABLE content (
    id          uuid PRIMARY KEY,
    kind        text NOT NULL,
    identity    text NOT NULL,
    version     integer NOT NULL,
    header      json NOT NULL,
    imported_at timestamptz NOT NULL
  );
  CREATE UNIQUE INDEX content_identity ON content (kind, md5(identity));

  CREATE TABLE version (
    content_id  uuid NOT NULL REFERENCES content,
    version     integer NOT NULL,
    source      text NOT NULL,
    document    json NOT NULL,
    imported_at timestamptz NOT NULL,
    PRIMARY KEY (content_id, version)
  );
  `,
);
