import { Database, Recurs, rows } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';

/** Longer than a try takes. A lane that is not released by then belongs to a process that died. */
const CLAIM_SECONDS = 60;

export type Pool = 'mail' | 'destinations';

@Injectable()
export class Lanes {
  constructor(private readonly database: Database) {}

  /** Takes the free lane whose delivery is the most pressing. */
  async claim(pool: Pool): Promise<string | undefined> {
    const [claimed] = await rows(
      this.database.manager,
      z.object({ lane: z.string() }),
      `INSERT INTO busy_lane AS old
       SELECT lane, now() + make_interval(secs => $3) FROM delivery
       WHERE status = 'pending' AND (channel = 'mail') = $1 AND next_try_at <= $2
         AND NOT EXISTS (SELECT FROM busy_lane WHERE lane = delivery.lane AND free_at > now())
       ORDER BY bulk, next_try_at LIMIT 1
       ON CONFLICT (lane) DO UPDATE SET free_at = excluded.free_at WHERE old.free_at <= now()
       RETURNING lane`,
      [pool === 'mail', new Date(), CLAIM_SECONDS],
    );
    return claimed?.lane;
  }

  async release(lane: string, afterSeconds: number): Promise<void> {
    await this.database.manager.query(
      'UPDATE busy_lane SET free_at = now() + make_interval(secs => $2) WHERE lane = $1',
      [lane, afterSeconds],
    );
  }

  @Recurs({ seconds: 3600 })
  async pruneLanes(): Promise<void> {
    await this.database.manager.query('DELETE FROM busy_lane WHERE free_at < now()');
  }
}
