import type { BlindView } from '@invigil/contracts';
import type { Path } from '@invigil/files';
import { groupBy } from '../lists';

/** One way to sort scenarios by something visible. */
export interface Clue {
  /** Completes "Knowing only …". */
  description: string;
  /** By scenario: its group, and where it shows the clue if it does. */
  readings: { group: string; at?: Path }[];
}

interface Value {
  text: string;
  at: Path;
}

/** A value that is rarer than this cannot predict much of a suite. */
const LEAST_SHARE = 0.1;

const EVENT_FIELDS = ['source', 'event_type', 'actor', 'action', 'target'] as const;

/** The clues worth trying, a list for each visible field. The answers play no part in the choice. */
export function cluesByField(views: readonly BlindView[]): Clue[][] {
  const values = (name: string, read: (view: BlindView) => Value[]) =>
    valueClues(name, views.map(read));
  const count = (name: string, at: Path, read: (view: BlindView) => unknown[]) =>
    countClues(name, at, views.map(read));
  const metadataKeys = new Set(views.flatMap(({ finding }) => Object.keys(finding.metadata)));

  return [
    ...(['severity', 'detector'] as const).map((key) =>
      values(`the finding's ${key}`, ({ finding }) => valueAt(['finding', key], finding[key])),
    ),
    [...metadataKeys].flatMap((key) =>
      values(`the finding's metadata.${key}`, ({ finding: { metadata } }) =>
        Object.hasOwn(metadata, key) ? valueAt(['finding', 'metadata', key], metadata[key]) : [],
      ),
    ),
    values('a word of the title', ({ finding }) =>
      (finding.title.toLowerCase().match(/\p{L}+/gu) ?? []).flatMap((word) =>
        valueAt(['finding', 'title'], word),
      ),
    ),
    ...EVENT_FIELDS.map((key) =>
      values(`an event's ${key}`, ({ events }) =>
        events.flatMap((event, at) => valueAt(['events', at, key], event[key])),
      ),
    ),
    values("an event's severity (which a run hides unless asked)", ({ events }) =>
      events.flatMap(({ severity }, at) => valueAt(['events', at, 'severity'], severity)),
    ),
    values("a key of an event's metadata", ({ events }) =>
      events.flatMap(({ metadata }, at) => keysAt(['events', at, 'metadata'], metadata)),
    ),
    values("an entry of an event's metadata", ({ events }) =>
      events.flatMap(({ metadata }, at) => entriesAt(['events', at, 'metadata'], metadata)),
    ),
    values('a key of the baseline', ({ baseline }) => [
      ...keysAt(['baseline'], baseline),
      ...keysAt(['baseline', 'known_entities'], baseline.known_entities),
    ]),
    values("a connector tool's name", ({ connectorTools }) =>
      connectorTools.flatMap(({ name }, at) => valueAt(['connector_tools', at, 'name'], name)),
    ),
    count('events', ['events'], ({ events }) => events),
    count('cited events', ['finding', 'event_ids'], ({ finding }) => finding.event_ids),
    count('steps in the actor chain', ['actor_chain'], ({ actorChain }) => actorChain),
  ].filter((clues) => clues.length > 0);
}

function valueClues(name: string, byScenario: Value[][]): Clue[] {
  const places = byScenario.map(
    (values) => new Map(values.toReversed().map(({ text, at }) => [text, at])),
  );
  const holders = groupBy(
    places.flatMap((own) => [...own.keys()]),
    (text) => text,
  );
  const common = [...holders.keys()].filter(
    (text) => (holders.get(text)?.length ?? 0) >= LEAST_SHARE * places.length,
  );
  const several = places.some((own) => own.size > 1);
  return [
    whether(
      `${name} is given`,
      byScenario.map(([first]) => first?.at),
    ),
    ...common.map((text) =>
      whether(
        `${name} is "${text}"`,
        places.map((own) => own.get(text)),
      ),
    ),
    ...(several ? common : []).map((text) =>
      whether(
        `${name} is always "${text}"`,
        places.map((own) => (own.size === 1 ? own.get(text) : undefined)),
      ),
    ),
    {
      description: name,
      readings: places.map((own) => ({
        group: JSON.stringify([...own.keys()].sort()),
        at: [...own.values()].at(-1),
      })),
    },
  ].filter(divides);
}

function countClues(name: string, at: Path, byScenario: unknown[][]): Clue[] {
  const counts = byScenario.map(({ length }) => length);
  return [...new Set(counts)]
    .map((least) =>
      whether(
        `the number of ${name} is ${least} or more`,
        counts.map((count) => (count >= least ? at : undefined)),
      ),
    )
    .filter(divides);
}

function whether(statement: string, places: (Path | undefined)[]): Clue {
  return {
    description: `whether ${statement}`,
    readings: places.map((at) => ({ group: String(at !== undefined), at })),
  };
}

function divides({ readings }: Clue): boolean {
  return new Set(readings.map(({ group }) => group)).size > 1;
}

function valueAt(at: Path, value: unknown): Value[] {
  if (value === undefined || value === '') return [];
  return [{ text: textOf(value), at }];
}

function keysAt(at: Path, fields: object): Value[] {
  return Object.keys(fields).map((key) => ({ text: key, at: [...at, key] }));
}

function entriesAt(at: Path, fields: Record<string, unknown>): Value[] {
  return Object.entries(fields).map(([key, value]) => ({
    text: `${key}: ${textOf(value)}`,
    at: [...at, key],
  }));
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
