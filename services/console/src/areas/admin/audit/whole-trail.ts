import { auditEntry, type AuditFilter, routes } from '@invigil/contracts';
import { invigil } from '../../../api';

/** The server gives the trail a stretch at a time. */
export async function exportTrail(filter: AuditFilter): Promise<string> {
  let [text, after] = ['', 0];
  for (;;) {
    const stretch = await invigil.call(routes.exportAuditTrail, { query: { ...filter, after } });
    const last = stretch.trimEnd().split('\n').at(-1);
    if (!last) return text;
    text += stretch;
    after = auditEntry.parse(JSON.parse(last)).position;
  }
}

export async function verifyTrail(expect?: string) {
  let cursor: string | undefined;
  for (;;) {
    const reached = await invigil.call(routes.verifyAuditTrail, { query: { cursor, expect } });
    if (reached.fault !== null || reached.next === null) return reached;
    cursor = reached.next;
  }
}
