import { DAY } from './history';

const WEEK = 7 * DAY;
/** 1 January 1970 was a Thursday, three days into its week. */
const FIRST_MONDAY = -3 * DAY;

/** Weeks run from Monday to Sunday in UTC, and are numbered from 1970. */
export function weekOf(time: number): number {
  return Math.floor((time - FIRST_MONDAY) / WEEK);
}

/** The last moment of each of the last `weeks` weeks, oldest first. This week's is `now`. */
export function weeklyMoments(now: Date, weeks: number): Date[] {
  const first = weekOf(now.getTime()) - weeks + 1;
  return Array.from({ length: weeks }, (_, index) => {
    const end = FIRST_MONDAY + (first + index + 1) * WEEK - 1;
    return new Date(Math.min(end, now.getTime()));
  });
}
