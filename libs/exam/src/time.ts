const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?$/i;

/** Milliseconds since 1970 of an ISO 8601 date or time. With no zone it is UTC, on every machine. */
export function parseTime(text: string): number | undefined {
  const [, day, clock = '00:00', zone = 'Z'] = ISO_TIME.exec(text.trim()) ?? [];
  if (day === undefined) return undefined;
  const offset = /^[+-]/.test(zone) ? zone.replace(':', '').padEnd(5, '0') : 'Z';
  const time = Date.parse(`${day}T${clock.replace(',', '.')}${offset}`);
  // Date.parse takes 30 February for a day in March.
  return Number.isNaN(time) || !new Date(day).toISOString().startsWith(day) ? undefined : time;
}
