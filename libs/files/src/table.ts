import { setImmediate as breathe } from 'node:timers/promises';
import { finished } from 'node:stream/promises';
import { Parser } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { type Loaded, loaded, refusedAt } from './loaded';

export interface TableRow {
  line: number;
  cells: string[];
}

export interface Table {
  header: string[];
  rows: TableRow[];
}

/** `wanted` says in words which header `isHeader` accepts. */
export interface Header {
  isHeader: (cells: string[]) => boolean;
  wanted: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
const LINES_BEFORE_HEADER = 50;
const BYTES_AT_A_TIME = 64 * 1024;
const LONGEST_ROW = 1024 * 1024;

/** CSV as spreadsheets save it: with any usual delimiter, titles above the header, and empty rows. */
export function readTable(text: string, { isHeader, wanted }: Header): Loaded<Table> {
  const found = findHeader(text, isHeader);
  if (!found) return missingHeader(wanted);
  const rows = rowsOf(found.rest, found.delimiter, found.line);
  return rows.ok ? loaded({ header: found.header, rows: rows.value }) : rows;
}

/** `readTable` for a server, which must go on answering meanwhile. It stops soon after `maxRows`. */
export async function readLargeTable(
  text: string,
  { isHeader, wanted, maxRows }: Header & { maxRows: number },
): Promise<Loaded<Table>> {
  const found = findHeader(text, isHeader);
  if (!found) return missingHeader(wanted);
  const { rows, options, refusal } = rowCollector(found.delimiter, found.line);
  const parser = new Parser(options).resume();
  const outcome = finished(parser).then(() => loaded({ header: found.header, rows }), refusal);
  for (const part of partsOf(found.rest)) {
    if (parser.destroyed) break;
    if (rows.length > maxRows) return loaded({ header: found.header, rows });
    parser.write(part);
    await breathe();
  }
  parser.end();
  return outcome;
}

/** The UTF-8 of a text, a little at a time. */
function* partsOf(text: string): Generator<Buffer> {
  for (let at = 0; at < text.length;) {
    const part = Buffer.alloc(BYTES_AT_A_TIME);
    const { read, written } = new TextEncoder().encodeInto(text.slice(at, at + part.length), part);
    yield part.subarray(0, written);
    at += read;
  }
}

/**
 * `readTable` for a file too large to hold, whose first chunk has the header. A row whose quotation
 * marks never close is given by its line in `unpaired`, and the rows after it are still read.
 */
export async function* tableParts(
  chunks: AsyncIterable<string>,
  { isHeader, wanted }: Header,
): AsyncGenerator<Loaded<Table & { unpaired: number[] }>> {
  let found: ReturnType<typeof findHeader>;
  for await (const chunk of chunks) {
    if (found) found.rest += chunk;
    else found = findHeader(chunk, isHeader);
    if (!found) break;
    yield loaded(takeRows(found, { isLast: false }));
  }
  yield found ? loaded(takeRows(found, { isLast: true })) : missingHeader(wanted);
}

/** Takes the whole rows off the start of `rest`, which follows `line`. */
function takeRows(
  table: { header: string[]; delimiter: string; line: number; rest: string },
  { isLast }: { isLast: boolean },
) {
  const lines = table.rest.split('\n');
  const unfinished = isLast ? [] : lines.splice(-1);
  const parts: TableRow[][] = [];
  const unpaired: number[] = [];
  const pass = (count: number) => (table.line += lines.splice(0, count).length);
  while (lines.length > 0) {
    const { rows, options, refusal } = rowCollector(table.delimiter, table.line);
    parts.push(rows);
    try {
      parse(lines.join('\n'), options);
      pass(lines.length);
    } catch (error) {
      pass((refusal(error).problems[0]?.line ?? 0) - table.line - 1);
      if (!isLast && lines.join('\n').length < LONGEST_ROW) break;
      unpaired.push(pass(1));
    }
  }
  table.rest = [...lines, ...unfinished].join('\n');
  return { header: table.header, rows: parts.flat(), unpaired };
}

function findHeader(text: string, isHeader: Header['isHeader']) {
  let end = 0;
  for (const [at, line] of text.split('\n', LINES_BEFORE_HEADER).entries()) {
    end += line.length + 1;
    if (line.length > BYTES_AT_A_TIME) continue;
    const [found] = DELIMITERS.map((delimiter) => ({
      delimiter,
      header: rowsOf(line, delimiter, at).value?.[0]?.cells ?? [],
    }))
      .filter(({ header }) => isHeader(header))
      .sort((a, b) => b.header.length - a.header.length);
    if (found) return { ...found, line: at + 1, rest: text.slice(end) };
  }
  return undefined;
}

function missingHeader(wanted: string): Loaded<never> {
  return refusedAt(1, 'missing_header', `There is no header row with ${wanted}.`);
}

function rowsOf(text: string, delimiter: string, linesBefore: number): Loaded<TableRow[]> {
  const { rows, options, refusal } = rowCollector(delimiter, linesBefore);
  try {
    parse(text, options);
  } catch (error) {
    return refusal(error);
  }
  return loaded(rows);
}

function rowCollector(delimiter: string, linesBefore: number) {
  const rows: TableRow[] = [];
  let line = linesBefore + 1;
  const options = {
    delimiter,
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    on_record: (record: string[], { lines }: { lines: number }) => {
      const cells = record.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line, cells });
      line = linesBefore + lines + 1;
      return null;
    },
  };
  const refusal = (error: unknown): Loaded<never> => {
    // The package's two entries each bring a CsvError class of their own.
    if (!(error instanceof Error && 'code' in error && 'lines' in error)) throw error;
    return refusedAt(line, 'invalid_csv', 'The quotation marks of this row do not pair up.');
  };
  return { rows, options, refusal };
}
