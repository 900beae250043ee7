import type { Activity } from './reading/activity';
import { groupsOf } from './reading/groups';
import type { History } from './reading/history';

export interface Finding {
  activities: readonly Activity[];
  reason: string;
}

/** The activities come in time order. */
export type Detector = (activities: readonly Activity[], history: History) => Finding[];

/** For a rule about single events: one finding for each actor and reason. */
export function findEach(
  activities: readonly Activity[],
  reasonFor: (activity: Activity) => string | undefined,
): Finding[] {
  const found = activities.flatMap((activity) => {
    const reason = reasonFor(activity);
    return reason === undefined ? [] : [{ activity, reason }];
  });
  return groupsOf(found, ({ activity, reason }) => JSON.stringify([activity.who, reason])).map(
    (group) => ({ activities: group.map(({ activity }) => activity), reason: group[0].reason }),
  );
}
