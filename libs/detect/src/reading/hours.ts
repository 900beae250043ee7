import { fieldsOf } from './fields';

const hoursFrom = (start: number, end: number): number[] =>
  Array.from({ length: ((end - start + 24) % 24) + 1 }, (_, step) => (start + step) % 24);

export const PARTS_OF_DAY = new Map([
  ['night', hoursFrom(0, 5)],
  ['morning', hoursFrom(6, 11)],
  ['afternoon', hoursFrom(12, 17)],
  ['evening', hoursFrom(18, 23)],
]);

const HOUR_OR_RANGE = /^(\d\d?)(?::\d\d)?(?: ?(?:-|–|to) ?(\d\d?)(?::\d\d)?)?(?: ?(?:UTC|Z))?$/i;

/** The hours in `[9, 10]`, `"09:00-17:00"`, `{start: 22, end: 6}` or `{"09": 40}`. */
export function statedHours(value: unknown): number[] {
  const fields = fieldsOf(value);
  const bound = (name: RegExp) => parseInt(fields.find(({ key }) => name.test(key))?.text ?? '');
  const [start, end] = [bound(/^(start|from)/i), bound(/^(end|to|until)/i)];
  if (start >= 0 && end >= 0) return range(start, end);

  return fields.flatMap(({ key, text }) => {
    if (/days?$/i.test(key)) return [];
    if (/^\d\d?$/.test(key)) return Number(text) > 0 ? [Number(key) % 24] : [];
    return text.split(',').flatMap((part) => {
      const [, first, last = first] = HOUR_OR_RANGE.exec(part.trim()) ?? [];
      return first === undefined ? [] : range(Number(first), Number(last));
    });
  });
}

function range(start: number, end: number): number[] {
  return end - start >= 24 ? hoursFrom(0, 23) : hoursFrom(start % 24, end % 24);
}
