import { findEach, type Detector } from '../finding';
import type { Activity } from '../reading/activity';
import { isApproved, isMachine, isPlanned } from '../reading/context';
import { textOf } from '../reading/fields';
import type { Habits } from '../reading/history';
import type { Moment } from '../reading/time';
import { terms } from '../reading/words';

/** Once is not a habit. */
const MIN_TIMES_AT_AN_HOUR = 2;
/** An early start, a late finish or daylight saving moves a day by this much. */
const SLACK_HOURS = 1;
/** Fewer recorded weekdays are more likely a sample than a working week. */
const MIN_WEEKDAYS = 5;
/** For people with no recorded hours: when nearly everyone on day work is asleep. */
const NIGHT = { from: 23, until: 6 };

const LOCAL_TIME = terms('local time, local hour, user local time');

export const unusualTiming: Detector = (activities, history) =>
  findEach(activities, (activity) => {
    const { moment, who } = activity;
    if (!moment || isPlanned(activity) || isApproved(activity)) return undefined;
    const habits = history.of(who);
    if (habits.hours.size > 0) return outsideHabits(new Date(moment.time), habits);
    return !isMachine(activity) && isNight(localHour(activity, moment))
      ? 'a person was active at night, and the baseline shows no such habit'
      : undefined;
  });

function outsideHabits(date: Date, { hours, weekdays }: Habits): string | undefined {
  const hour = date.getUTCHours();
  const isNear = (usual: number) =>
    Math.min((usual - hour + 24) % 24, (hour - usual + 24) % 24) <= SLACK_HOURS;
  if (![...hours].some(([usual, count]) => count >= MIN_TIMES_AT_AN_HOUR && isNear(usual))) {
    return "active outside this actor's usual hours";
  }
  return weekdays.size >= MIN_WEEKDAYS && !weekdays.has((date.getUTCDay() + 6) % 7)
    ? 'active on a day of the week when this actor never is'
    : undefined;
}

function localHour({ fields }: Activity, { writtenHour }: Moment): number {
  const stated = /(?:^|[T ])(\d\d?)(?::\d\d|$)/.exec(textOf(fields, LOCAL_TIME) ?? '')?.[1];
  return stated === undefined ? writtenHour : Number(stated);
}

const isNight = (hour: number) => hour >= NIGHT.from || hour < NIGHT.until;
