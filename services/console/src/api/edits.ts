import { isSame } from './is-same';

export const OVERTAKEN =
  'Somebody changed this meanwhile, and saving would undo that. Close it, and edit it again.';

/** A form's values when it was opened, as they are now, and as the server has them now. */
type Versions<Values> = Record<'opened' | 'edited' | 'stored', Values>;

/** The fields that were edited. Throws if somebody else has given one of them another value. */
export function changesOf<Values extends object>({ opened, edited, stored }: Versions<Values>) {
  const changes: Partial<Values> = {};
  for (const field in edited) {
    if (isSame(edited[field], opened[field])) continue;
    if (![opened, edited].some((known) => isSame(known[field], stored[field]))) {
      throw new Error(OVERTAKEN);
    }
    changes[field] = edited[field];
  }
  return changes;
}

export interface Edits<Stored, Values> {
  /** What the form started from. */
  record: Stored;
  valuesOf: (record: Stored) => Values;
  edited: Values;
  /** Reads the record again. */
  read: () => Promise<Stored | undefined>;
  /** `whole` is the record as it is now, with the changes, for a route that replaces it. */
  save: (changes: Partial<Values>, whole: Values) => Promise<unknown>;
}

/** Saves only what was edited, and never over a change that the form has not shown. */
export async function saveEdits<Stored, Values extends object>({
  record,
  valuesOf,
  edited,
  read,
  save,
}: Edits<Stored, Values>): Promise<void> {
  const now = await read();
  if (!now) throw new Error('Somebody has removed this meanwhile.');
  const stored = valuesOf(now);
  const changes = changesOf({ opened: valuesOf(record), edited, stored });
  if (Object.keys(changes).length > 0) await save(changes, { ...stored, ...changes });
}
