import { useEffect, useState } from 'react';
import { useLanguage } from '../language';
import { timeFrom } from './time-from';

/** The time, renewed this often. */
export function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

export function RelativeTime({ at }: { at: string }) {
  const language = useLanguage();
  const now = useNow(30_000);
  const moment = new Date(at);
  const exact = moment.toLocaleString(language, { dateStyle: 'long', timeStyle: 'long' });
  return (
    <time dateTime={at} title={exact} style={{ whiteSpace: 'nowrap' }}>
      {timeFrom(now, moment.getTime(), language)}
    </time>
  );
}
