const UNITS = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** "3 hours ago" or "in 2 days", in the largest unit that fits. Within a minute it is "now". */
export function timeFrom(now: number, moment: number, language: string): string {
  const seconds = Math.abs(moment - now) / 1000;
  const fitting = UNITS.find(([, length]) => seconds >= length);
  if (!fitting)
    return new Intl.RelativeTimeFormat(language, { numeric: 'auto' }).format(0, 'second');
  const [unit, length] = fitting;
  const count = Math.sign(moment - now) * Math.round(seconds / length);
  return new Intl.RelativeTimeFormat(language).format(count, unit);
}
