import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | boolean | null | undefined;

/** CSV that a spreadsheet opens as it stands: text that looks like a formula stays text, numbers stay numbers. */
export function toCsv(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return stringify([header, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    cast: {
      boolean: String,
      string: (text) => (/^[\t\r]|^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text),
    },
  });
}
