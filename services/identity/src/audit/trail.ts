import type { AuditFault, CloudEvent } from '@invigil/contracts';
import { ConsumesBatches, Database, lock, Secrets, type Transaction } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { AUDITED_EVENTS } from './audited-events';
import { Chain, type Link } from './chain';
import { findStray, readEnd, readRows, writeRows } from './stored-rows';

interface Verification {
  /** The last row that was found sound. */
  reached: Link;
  ended: boolean;
  fault?: AuditFault;
}

@Injectable()
export class Trail {
  private readonly chain: Chain;

  constructor(
    private readonly database: Database,
    secrets: Secrets,
  ) {
    this.chain = new Chain((text) => secrets.digest('audit', text));
  }

  @ConsumesBatches(AUDITED_EVENTS)
  async append(tx: Transaction, events: CloudEvent[]): Promise<void> {
    await lock(tx, 'audit');
    const { head, highest } = await readEnd(tx);
    // Recording goes on in a damaged trail, in such a way that the damage still shows.
    const from = { position: Math.max(head?.position ?? 0, highest), seal: head?.seal ?? 'lost' };
    const extended = this.chain.extend(from, events, new Date());
    await writeRows(tx, extended.added, extended.head);
  }

  /** Checks up to `limit` rows after a sound one, and the head if they are the last. */
  async verify(from: Link, limit: number, expected?: Link): Promise<Verification> {
    const db = this.database.manager;
    const { head, highest } = await readEnd(db);
    let reached = from;
    for (const row of await readRows(db, {
      after: from.position,
      upTo: highest,
      order: 'ASC',
      limit,
    })) {
      const fault =
        row.position === reached.position
          ? inserted(row.position)
          : this.chain.faultOfRow(reached, row, expected);
      if (fault) return { reached, ended: true, fault };
      reached = row;
    }
    if (reached.position < highest) return { reached, ended: false };

    const stray = await findStray(db);
    const fault =
      stray === undefined ? this.chain.faultOfEnd(reached, head, expected) : inserted(stray);
    return { reached, ended: true, fault };
  }
}

function inserted(position: number): AuditFault {
  return { position, code: 'inserted', message: `A row was inserted at position ${position}.` };
}
