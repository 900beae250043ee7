import { setImmediate as breathe } from 'node:timers/promises';
import type { FileProblem } from '@invigil/contracts';
import { type Loaded, readLargeTable, type Table, type TableRow } from '@invigil/files';
import { type Columns, columnsOf, laterHeader } from './columns';
import { decodeRoster, type RosterFile } from './decode';
import { Gathering, type ReadRoster } from './gathering';
import { readRow } from './row';
import { UnreadableRoster } from './unreadable';
import { readWorkbook } from './workbook';

const MAX_ROWS = 500_000;
const ROWS_AT_A_TIME = 500;
const ROWS_BEFORE_HEADER = 50;
const WANTED = 'a column of addresses, such as "Email"';
const isHeader = (cells: string[]) => columnsOf(cells) !== undefined;

interface Tables {
  tables: (Table & { place: string })[];
  warnings: FileProblem[];
}

interface Reading {
  encoding?: string;
  today?: Date;
  /** Lets a server decode a large file away from its event loop. */
  decode?: (file: RosterFile) => Loaded<string> | Promise<Loaded<string>>;
}

/** The people of a CSV or xlsx file, each once, and its bad rows. A name that the file lacks is empty. */
export async function readRoster(
  bytes: Buffer,
  { today = new Date(), ...reading }: Reading = {},
): Promise<ReadRoster> {
  const { tables, warnings } = await tablesOf(bytes, reading);
  const gathering = new Gathering(warnings, today);
  for (const { header, rows, place } of tables) {
    let columns = columnsOf(header);
    for (const [at, row] of rows.entries()) {
      if (at % ROWS_AT_A_TIME === 0) await breathe();
      if (!columns) break;
      const entry = readRow(row.cells, columns);
      const next: Columns | undefined =
        typeof entry === 'string' ? laterHeader(row.cells, columns) : undefined;
      if (next) columns = next;
      else gathering.add(entry, { ...row, place }, columns);
    }
  }
  return gathering.finish();
}

async function tablesOf(
  bytes: Buffer,
  { encoding, decode = decodeRoster }: Reading,
): Promise<Tables> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') {
    throw new UnreadableRoster(
      'This is an xls file, or a workbook with a password. Save it as xlsx or CSV, without one.',
    );
  }
  if (signature !== '504b0304') return csvTables(await decode({ bytes, encoding }));

  const sheets = await readWorkbook(bytes, MAX_ROWS);
  const tables = sheets.flatMap(({ name, rows }) =>
    belowHeader(rows).map((table) => ({
      ...table,
      place: sheets.length > 1 ? `Sheet "${name}": ` : '',
    })),
  );
  if (tables.length === 0) throw new UnreadableRoster(`No sheet has a header row with ${WANTED}.`);
  return { tables, warnings: [] };
}

function belowHeader(rows: TableRow[]): Table[] {
  const at = rows.slice(0, ROWS_BEFORE_HEADER).findIndex(({ cells }) => isHeader(cells));
  const header = rows[at]?.cells;
  return header ? [{ header, rows: rows.slice(at + 1) }] : [];
}

async function csvTables(text: Loaded<string>): Promise<Tables> {
  if (!text.ok) throw refusal(text.problems);
  const table = await csvTable(text.value, text.problems);
  return { tables: [{ ...table, place: '' }], warnings: text.problems };
}

async function csvTable(text: string, warnings: FileProblem[]): Promise<Table> {
  const table = await readLargeTable(text, { isHeader, wanted: WANTED, maxRows: MAX_ROWS });
  const lines = table.ok ? [] : text.split('\n', MAX_ROWS + 1);
  if (lines.length <= MAX_ROWS && isAddress(lines[0] ?? '')) return bareList(lines);
  // A header in another code page is not found, and only the warning says why.
  if (!table.ok) throw refusal([...table.problems, ...warnings.slice(0, 1)]);
  const extra = table.value.rows[MAX_ROWS];
  if (extra) throw new UnreadableRoster('The file has too many rows. Split it.', extra.line);
  return table.value;
}

function refusal(problems: FileProblem[]): UnreadableRoster {
  return new UnreadableRoster(problems.map(({ message }) => message).join(' '), problems[0]?.line);
}

function isAddress(line: string): boolean {
  return typeof readRow([line], { email: 0, groups: [] }) !== 'string';
}

/** One address a line needs no header. */
function bareList(lines: string[]): Table {
  const rows = lines.flatMap((text, at) => (text.trim() ? [{ line: at + 1, cells: [text] }] : []));
  return { header: ['Email'], rows };
}
