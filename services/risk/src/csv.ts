import type { PageQuery } from '@invigil/contracts';
import { type Cell, toCsv } from '@invigil/files';
import { attachment } from '@invigil/platform';

const EXPORT_PAGE = 2000;

export async function everyPage<Item>(
  page: (query: PageQuery) => Promise<{ items: Item[]; next: string | null }>,
): Promise<Item[]> {
  const all: Item[] = [];
  let cursor: string | undefined;
  do {
    const { items, next } = await page({ limit: EXPORT_PAGE, cursor });
    all.push(...items);
    cursor = next ?? undefined;
  } while (cursor);
  return all;
}

export function csvFile<Column extends string>(
  name: string,
  rows: readonly Record<NoInfer<Column>, Cell>[],
  columns: readonly Column[],
) {
  const cells = rows.map((row) => columns.map((column) => row[column]));
  return attachment(`${name}.csv`, toCsv(columns, cells));
}
