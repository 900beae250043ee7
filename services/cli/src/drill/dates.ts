import { InvalidArgumentError } from 'commander';
import { z } from 'zod';

/** Reads `14d`, a full time, or a date, which means `timeOfDay` on that day in the local zone. */
export function moment(timeOfDay: '00:00:00' | '23:59:59') {
  return (text: string): string => {
    const days = /^(\d{1,4})d$/.exec(text)?.[1];
    if (days) return new Date(Date.now() + Number(days) * 86_400_000).toISOString();
    if (z.iso.date().safeParse(text).success) return new Date(`${text}T${timeOfDay}`).toISOString();
    const isTime = z.iso.datetime({ offset: true, local: true }).safeParse(text).success;
    if (isTime) return new Date(text).toISOString();
    throw new InvalidArgumentError(
      'Give a date (2027-01-31), a time (2027-01-31T17:00) or days from now (14d).',
    );
  };
}

/** The day of a moment in the local zone. Swedish writes dates as ISO 8601 does. */
export function dayOf(time: string | null): string {
  return time ? new Date(time).toLocaleDateString('sv') : '';
}
