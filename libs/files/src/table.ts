import { CsvError, parse } from 'csv-parse/sync';
import { type Loaded, loaded, refused } from './loaded';

export interface TableRow {
  line: number;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const LINES_BEFORE_HEADER = 50;

/**
 * CSV as spreadsheets save it: with any usual delimiter, titles above the header, and empty rows.
 * `wanted` says in words which header `isHeader` accepts.
 */
export function readTable(
  text: string,
  { isHeader, wanted }: { isHeader: (cells: string[]) => boolean; wanted: string },
): Loaded<{ header: string[]; rows: TableRow[] }> {
  const lines = text.split('\n');
  for (const [at, line] of lines.slice(0, LINES_BEFORE_HEADER).entries()) {
    const [found] = DELIMITERS.map((delimiter) => ({
      delimiter,
      header: rowsOf(line, delimiter, at).value?.[0]?.cells ?? [],
    }))
      .filter(({ header }) => isHeader(header))
      .sort((a, b) => b.header.length - a.header.length);
    if (!found) continue;
    const rows = rowsOf(lines.slice(at + 1).join('\n'), found.delimiter, at + 1);
    return rows.ok ? loaded({ header: found.header, rows: rows.value }) : rows;
  }
  const message = `There is no header row with ${wanted}.`;
  return refused([{ severity: 'error', code: 'missing_header', line: 1, message }]);
}

function rowsOf(text: string, delimiter: string, linesBefore: number): Loaded<TableRow[]> {
  const rows: TableRow[] = [];
  let line = linesBefore + 1;
  try {
    parse(text, {
      delimiter,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record: (record: string[], { lines }) => {
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean)) rows.push({ line, cells });
        line = linesBefore + lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message = 'The quotation marks of this row do not pair up.';
    return refused([{ severity: 'error', code: 'invalid_csv', line, message }]);
  }
  return loaded(rows);
}
