import type { BlindView, SecurityEvent } from '@invigil/contracts';
import { z } from 'zod';
import { parseTime } from '../time';

export const PAGE_SIZE = 50;

const time = z
  .string()
  .refine((text) => parseTime(text) !== undefined, 'give a time such as 2026-03-10T14:00:00Z');

export const searchArguments = z
  .strictObject({
    actor: z.string().describe('Only events by this actor.'),
    source: z.string().describe('Only events from this source.'),
    event_type: z.string().describe('Only events of this type.'),
    ids: z.array(z.string()).describe("Only these events, such as the finding's event_ids."),
    since: time.describe('Only events at or after this ISO 8601 time. UTC unless it has a zone.'),
    until: time.describe('Only events at or before this ISO 8601 time.'),
    page: z.int().min(1).max(1_000_000).describe('Which page, from 1.'),
  })
  .partial();
type Search = z.infer<typeof searchArguments>;

/** Events keep the order of the file, which may be part of the trap. */
export function searchEvents({ events }: BlindView, search: Search) {
  const { page = 1 } = search;
  const found = events.filter(matcher(search));
  return {
    events: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    total: found.length,
    page,
    nextPage: page * PAGE_SIZE < found.length ? page + 1 : null,
  };
}

function matcher(search: Search): (event: SecurityEvent) => boolean {
  const ids = new Set(search.ids);
  const since = parseTime(search.since ?? '');
  const until = endOf(search.until ?? '');
  return (event) => {
    const at = () => parseTime(event.timestamp ?? '') ?? NaN;
    return (
      (ids.size === 0 || ids.has(event.id)) &&
      fits(search.actor, event.actor) &&
      fits(search.source, event.source) &&
      fits(search.event_type, event.event_type) &&
      (since === undefined || at() >= since) &&
      (until === undefined || at() <= until)
    );
  };
}

/** "Until 10 March" includes that day. */
function endOf(text: string): number | undefined {
  return parseTime(`${text.trim()}T23:59:59.999`) ?? parseTime(text);
}

function fits(wanted: string | undefined, value: string): boolean {
  return wanted === undefined || wanted.trim().toLowerCase() === value.trim().toLowerCase();
}
