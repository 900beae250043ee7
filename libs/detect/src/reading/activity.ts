import type { SecurityEvent } from '@invigil/contracts';
import { fieldsOf, textOf, type Field } from './fields';
import { momentOf, type Moment } from './time';
import { terms, wordsOf } from './words';

/** An event, read once for all detectors. It has no room for the event's severity. */
export interface Activity {
  id: string;
  /** As the event spells it. */
  actor: string;
  /** The actor as it is compared. */
  who: string;
  source: string;
  type: string;
  action: string;
  target: string;
  /** The words of the type and the action. */
  deed: string;
  /** From `metadata` and `raw`. */
  fields: Field[];
  address: string | undefined;
  moment: Moment | undefined;
  /** For ordering: an undated event takes the time of the one before it. */
  time: number;
}

const ADDRESS = terms(`ip, ip address, source ip, source ip address, src ip, client ip, caller ip,
  caller ip address, remote ip, remote addr, actor ip`);

export const nameOf = (text: string): string => text.trim().toLowerCase();

/** The events in time order. */
export function activitiesOf(events: readonly SecurityEvent[]): Activity[] {
  let time = 0;
  const read = (event: SecurityEvent): Activity => {
    const fields = fieldsOf(event.metadata, event.raw);
    const moment = momentOf(event.timestamp);
    time = moment?.time ?? time;
    return {
      id: event.id,
      actor: event.actor,
      who: nameOf(event.actor),
      source: event.source,
      type: event.event_type || event.action,
      action: event.action,
      target: event.target,
      deed: wordsOf(`${event.event_type} ${event.action}`),
      fields,
      address: textOf(fields, ADDRESS),
      moment,
      time,
    };
  };
  return events.map(read).sort((a, b) => a.time - b.time);
}
