import type { Transaction } from '@invigil/platform';

type Row = Record<string, string | number>;

/** A table of running totals. Its columns other than the `key` are numbers that add up. */
export interface Tally {
  table: string;
  key: readonly string[];
}

const columnOf = (field: string) => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Takes the rows `before` out of the totals and puts the rows `after` in, writing only what differs. */
export async function retally(
  tx: Transaction,
  { table, key }: Tally,
  before: readonly Row[],
  after: readonly Row[],
): Promise<void> {
  const figures = Object.keys(after[0] ?? before[0] ?? {}).filter((field) => !key.includes(field));
  const [was, is] = [totalsOf(before, key, figures), totalsOf(after, key, figures)];
  const changes = [...new Map([...was, ...is])].flatMap(([id, row]) => {
    const change = figures.map((name): [string, number] => [
      name,
      Number(is.get(id)?.[name] ?? 0) - Number(was.get(id)?.[name] ?? 0),
    ]);
    if (change.every(([, by]) => by === 0)) return [];
    const fields = [...Object.entries(row), ...change];
    return [Object.fromEntries(fields.map(([field, value]) => [columnOf(field), value]))];
  });
  if (changes.length === 0) return;

  const keyColumns = key.map(columnOf).join(', ');
  const additions = figures.map(columnOf).map((name) => `${name} = t.${name} + excluded.${name}`);
  // In order of key, so that two replicas never hold each other's rows.
  await tx.query(
    `INSERT INTO ${table} AS t
     SELECT * FROM json_populate_recordset(NULL::${table}, $1) ORDER BY ${keyColumns}
     ON CONFLICT (${keyColumns}) DO UPDATE SET ${additions.join(', ')}`,
    [JSON.stringify(changes)],
  );
}

function totalsOf(rows: readonly Row[], key: readonly string[], figures: readonly string[]) {
  const totals = new Map<string, Row>();
  for (const row of rows) {
    const id = JSON.stringify(key.map((field) => row[field]));
    const total = totals.get(id);
    if (!total) totals.set(id, { ...row });
    else for (const name of figures) total[name] = Number(total[name]) + Number(row[name]);
  }
  return totals;
}
