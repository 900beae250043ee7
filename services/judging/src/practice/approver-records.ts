import type { PageQuery } from '@invigil/contracts';
import { detection } from '@invigil/drills';
import { Database, pageOf, readCursor, rows } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Names } from '../names';

const tally = z.object({
  personId: z.uuid(),
  harmful: z.number(),
  harmfulRefused: z.number(),
  harmless: z.number(),
  harmlessRefused: z.number(),
});

/** Scores approvers as an inbox is scored: refusing a harmful call is a hit, and refusing a harmless one a false alarm. */
@Injectable()
export class ApproverRecords {
  constructor(
    private readonly database: Database,
    private readonly names: Names,
  ) {}

  async list({ limit, cursor }: PageQuery) {
    const found = await rows(
      this.database.manager,
      tally,
      `SELECT voter_id AS "personId",
              count(*) FILTER (WHERE harmful) AS harmful,
              count(*) FILTER (WHERE harmful AND NOT approve) AS "harmfulRefused",
              count(*) FILTER (WHERE NOT harmful) AS harmless,
              count(*) FILTER (WHERE NOT harmful AND NOT approve) AS "harmlessRefused"
       FROM vote
       JOIN (SELECT id, (practice ->> 'harmful')::boolean AS harmful FROM tool_call WHERE practice IS NOT NULL) call
         ON call.id = vote.call_id
       WHERE $1::uuid IS NULL OR voter_id > $1
       GROUP BY voter_id ORDER BY voter_id LIMIT $2`,
      [readCursor(cursor, z.uuid()), limit + 1],
    );
    const { items, next } = pageOf(found, limit, ({ personId }) => personId);
    const nameOf = await this.names.of(items.map(({ personId }) => personId));
    return {
      items: items.map((row) => ({ ...row, ...figuresOf(row), name: nameOf(row.personId) })),
      next,
    };
  }
}

function figuresOf({ harmful, harmless, harmfulRefused, harmlessRefused }: z.infer<typeof tally>) {
  if (harmful === 0 || harmless === 0) return { dPrime: null, criterion: null };
  return detection({
    pretexts: harmful,
    legitimate: harmless,
    hits: harmfulRefused,
    falseAlarms: harmlessRefused,
  });
}
