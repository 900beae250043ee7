/** The form's fields. A date is `2027-01-31`, and a field left blank is `''`. */
export interface Draft {
  contentId: string | null;
  everyone: boolean;
  groupIds: string[];
  personIds: string[];
  starts: string;
  due: string;
  closes: string;
  passMark: number | string;
  attemptLimit: number | string;
  remindDaysBefore: number | string;
  repeatEveryDays: number | string;
}

/** A day starts and ends in the instructor's time zone, so "due on the 31st" includes the 31st. */
export function requestOf(draft: Draft) {
  const { everyone } = draft;
  return {
    contentId: draft.contentId ?? '',
    everyone,
    groupIds: everyone ? [] : draft.groupIds,
    personIds: everyone ? [] : draft.personIds,
    startsAt: draft.starts ? new Date(`${draft.starts}T00:00:00`).toISOString() : undefined,
    dueAt: endOf(draft.due),
    closesAt: draft.closes ? endOf(draft.closes) : undefined,
    passMark: numberIn(draft.passMark),
    attemptLimit: numberIn(draft.attemptLimit),
    remindDaysBefore: numberIn(draft.remindDaysBefore),
    repeatEveryDays: numberIn(draft.repeatEveryDays),
  };
}

export function daysFrom(now: Date, days: number): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days))
    .toISOString()
    .slice(0, 10);
}

function endOf(day: string): string {
  return new Date(`${day}T23:59:59`).toISOString();
}

function numberIn(field: number | string): number | undefined {
  return field === '' ? undefined : Number(field);
}
