import { posix } from 'node:path';
import type { TableRow } from '@invigil/files';
import { Archive } from './archive';
import { UnreadableRoster } from './unreadable';

const WORKBOOK = 'xl/workbook.xml';
const MAX_COLUMNS = 256;

export interface Sheet {
  name: string;
  rows: TableRow[];
}

/** The text of an xlsx file's visible sheets, with rows numbered as the spreadsheet shows them. */
export async function readWorkbook(bytes: Buffer, maxRows: number): Promise<Sheet[]> {
  try {
    const archive = await Archive.open(bytes);
    if (!archive.has(WORKBOOK)) {
      throw new UnreadableRoster('This is not an xlsx workbook. Save it as xlsx or CSV.');
    }
    const { listed, stringsPath } = await contentsOf(archive);
    const strings = stringsPath ? await sharedStrings(archive, stringsPath) : [];
    const sheets: Sheet[] = [];
    let room = maxRows;
    for (const { name, path } of listed) {
      const rows = await rowsOf(archive, path, strings, room);
      room -= rows.length;
      sheets.push({ name, rows });
    }
    return sheets;
  } catch (error) {
    if (error instanceof UnreadableRoster) throw error;
    throw new UnreadableRoster(`The workbook is damaged (${String(error)}). Save it again.`);
  }
}

async function contentsOf(archive: Archive) {
  const paths = new Map<string | undefined, string>();
  let stringsPath: string | undefined;
  await archive.read('xl/_rels/workbook.xml.rels', {
    open(_, attribute) {
      const path = posix.resolve('/xl', attribute('Target') ?? '').slice(1);
      if (attribute('Type')?.endsWith('/worksheet')) paths.set(attribute('Id'), path);
      if (attribute('Type')?.endsWith('/sharedStrings') && archive.has(path)) stringsPath = path;
    },
  });
  const listed: { name: string; path: string }[] = [];
  await archive.read(WORKBOOK, {
    open(element, attribute) {
      const path = element === 'sheet' && paths.get(attribute('id'));
      if (!path || (attribute('state') ?? 'visible') !== 'visible') return;
      paths.delete(attribute('id'));
      listed.push({ name: attribute('name') ?? '', path });
    },
  });
  return { listed, stringsPath };
}

/** Gathers the text of a cell or a shared string from its runs, without formulas and phonetic guides. */
class CellText {
  private gathered = '';
  private inValue = false;
  private inGuide = false;

  mark(element: string, isOpen: boolean): void {
    if (element === 't' || element === 'v') this.inValue = isOpen;
    if (element === 'rPh') this.inGuide = isOpen;
  }

  add = (text: string): void => {
    if (this.inValue && !this.inGuide) this.gathered += text;
  };

  take(): string {
    const text = this.gathered.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
    this.gathered = '';
    return text.trim();
  }
}

async function sharedStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  const text = new CellText();
  await archive.read(path, {
    open: (element) => text.mark(element, true),
    text: text.add,
    close(element) {
      text.mark(element, false);
      if (element === 'si') strings.push(text.take());
    },
  });
  return strings;
}

async function rowsOf(archive: Archive, path: string, strings: string[], maxRows: number) {
  const rows: TableRow[] = [];
  const text = new CellText();
  let row: TableRow = { line: 0, cells: [] };
  let column = -1;
  let type: string | undefined;
  await archive.read(path, {
    open(element, attribute) {
      text.mark(element, true);
      if (element === 'row') {
        row = { line: Math.max(row.line + 1, parseInt(attribute('r') ?? '') || 0), cells: [] };
        column = -1;
      } else if (element === 'c') {
        column = columnOf(attribute('r')) ?? column + 1;
        type = attribute('t');
      }
    },
    text: text.add,
    close(element) {
      text.mark(element, false);
      if (element === 'c') {
        const value = text.take();
        const shown = value && type === 's' ? strings[Number(value)] : value;
        if (!shown || type === 'e' || column >= MAX_COLUMNS) return;
        while (row.cells.length < column) row.cells.push('');
        row.cells[column] = shown;
      } else if (element === 'row' && row.cells.length > 0 && rows.push(row) > maxRows) {
        throw new UnreadableRoster('The workbook has too many rows. Split it.', row.line);
      }
    },
  });
  return rows;
}

/** `C7` is in column 2. */
function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0].split('');
  return letters && letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
