import { type Discrepancy, routes } from '@invigil/contracts';
import type { CallOptions, Invigil } from './client';

const ROUTES = [
  ['attempt', routes.verifyAttempts],
  ['sitting', routes.verifySittings],
  ['ruling', routes.verifyRulings],
] as const;

/** Of each status. The counts go on. */
const MAX_LISTED = 1000;

type Kind = (typeof ROUTES)[number][0];
type Status = Discrepancy['status'];

export interface Verification {
  /** Whether nothing differs. */
  ok: boolean;
  counts: ({ kind: Kind; confirmed: number } & Record<Status, number>)[];
  records: Record<Status, { kind: Kind; id: string; detail: string }[]>;
}

/** Has the server derive every attempt, sitting and ruling again. It takes an admin. */
export async function verifyResults(
  invigil: Invigil,
  options: CallOptions = {},
): Promise<Verification> {
  const counts: Verification['counts'] = [];
  const records: Verification['records'] = { differs: [], evidenceRemoved: [], otherVersion: [] };
  for (const [kind, route] of ROUTES) {
    const count = { kind, confirmed: 0, differs: 0, evidenceRemoved: 0, otherVersion: 0 };
    const unconfirmed = invigil.each(async (cursor) => {
      const page = await invigil.call(route, { query: { cursor }, ...options });
      count.confirmed += page.confirmed;
      return page;
    });
    for await (const { id, status, detail } of unconfirmed) {
      count[status]++;
      if (records[status].length < MAX_LISTED) records[status].push({ kind, id, detail });
    }
    counts.push(count);
  }
  return { ok: records.differs.length === 0, counts, records };
}
