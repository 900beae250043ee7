import type { Baseline } from '@invigil/contracts';
import { groupBy } from '../lists';
import type { LoggedEvent } from './read-log';

/** What was usual in `history`, which is in order of time. */
export function deriveBaseline(history: readonly LoggedEvent[]): Baseline {
  const acted = history.filter(({ actor }) => actor !== '');
  const byActor = groupBy(acted, ({ actor }) => actor);
  return {
    known_entities: {
      actors: [...byActor.keys()],
      sources: [...new Set(history.map(({ source }) => source))],
      actor_hours: tabulate(byActor, (events) =>
        [...new Set(events.map(({ timestamp }) => new Date(timestamp).getUTCHours()))].sort(
          (a, b) => a - b,
        ),
      ),
    },
    frequency_tables: tabulate(
      groupBy(acted, ({ source, event_type, actor }) => `${source}:${event_type}:${actor}`),
      (events) => events.length,
    ),
    relationships: tabulate(
      groupBy(
        acted.filter(({ target }) => target !== ''),
        ({ actor, target }) => `${actor}:${target}`,
      ),
      (events) => ({
        count: events.length,
        first_seen: events.at(0)?.timestamp.slice(0, 10),
        last_seen: events.at(-1)?.timestamp.slice(0, 10),
      }),
    ),
  };
}

function tabulate<T>(groups: Map<string, LoggedEvent[]>, of: (events: LoggedEvent[]) => T) {
  return Object.fromEntries([...groups].map(([key, events]) => [key, of(events)]));
}
