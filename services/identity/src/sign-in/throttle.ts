import { Database, Recurs, rows, Secrets, TooManyError, type Transaction } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';

const WINDOW_MINUTES = 15;
const ALLOWED = { password: 10, 'forgot-password': 3 };
type Kind = keyof typeof ALLOWED;

const usage = z.object({ attempts: z.int(), seconds: z.int() });
const USAGE = 'attempts, ceil(extract(epoch FROM ends_at - now()))::int AS seconds';

/** Counts attempts at an address, whether or not it has an account. A refusal never lengthens the wait. */
@Injectable()
export class Throttle {
  constructor(
    private readonly database: Database,
    private readonly secrets: Secrets,
  ) {}

  /** Refuses early, to spare work. Only `spend` holds against attempts that race. */
  async check(kind: Kind, email: string): Promise<void> {
    const [used] = await rows(
      this.database.manager,
      usage,
      `SELECT ${USAGE} FROM throttle WHERE key = $1 AND ends_at > now()`,
      [this.keyOf(kind, email)],
    );
    if (used && used.attempts >= ALLOWED[kind]) throw tooMany(used.seconds);
  }

  /** Takes one attempt, and makes others at this address wait for the transaction. */
  async spend(tx: Transaction, kind: Kind, email: string): Promise<void> {
    const [used] = await rows(
      tx,
      usage,
      `INSERT INTO throttle AS old VALUES ($1, 1, now() + make_interval(mins => $2))
       ON CONFLICT (key) DO UPDATE SET
         attempts = CASE WHEN old.ends_at > now() THEN old.attempts + 1 ELSE 1 END,
         ends_at = CASE WHEN old.ends_at > now() THEN old.ends_at ELSE excluded.ends_at END
       RETURNING ${USAGE}`,
      [this.keyOf(kind, email), WINDOW_MINUTES],
    );
    if (used && used.attempts > ALLOWED[kind]) throw tooMany(used.seconds);
  }

  async clear(tx: Transaction, kind: Kind, email: string): Promise<void> {
    await tx.query('DELETE FROM throttle WHERE key = $1', [this.keyOf(kind, email)]);
  }

  @Recurs({ seconds: 3600 })
  async pruneThrottle(): Promise<void> {
    await this.database.manager.query('DELETE FROM throttle WHERE ends_at < now()');
  }

  private keyOf(kind: Kind, email: string): string {
    return this.secrets.digest('throttle', `${kind} ${email}`);
  }
}

function tooMany(seconds: number): TooManyError {
  const wait = Math.min(seconds, WINDOW_MINUTES * 60);
  const message = `Too many attempts for this address. Try again in ${Math.ceil(wait / 60)} min.`;
  return new TooManyError('too_many_attempts', message, wait);
}
