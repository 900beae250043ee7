import type { Span } from '../phrases';
import { repeats, spelledDigits } from '../wording/secrets';

/** Digits that were typed as one number: "482 913", "48-29-13", "four eight two nine". */
export interface TypedNumber extends Span {
  groups: string[];
}

const PIECE = /\p{L}+|\d+/gu;
const SEPARATOR = /^(?:[ \t\p{Cf}]{1,3}| ?- ?|[./,_])$/u;
const LIST_SEPARATOR = /^(?:, |\. |\r?\n)$/;

export function numbersIn(text: string): TypedNumber[] {
  const numbers: TypedNumber[] = [];
  let repeat: { start: number; times: number } | undefined;
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    const word = piece.toLowerCase();
    const digits = /^\d/.test(word) ? word : spelledDigits.get(word);
    if (digits !== undefined) {
      const group = digits.repeat(repeat?.times ?? 1);
      const span = { start: repeat?.start ?? index, end: index + piece.length };
      const last = numbers.at(-1);
      if (last && continues(last, text.slice(last.end, span.start), group, digits !== word)) {
        last.groups.push(group);
        last.end = span.end;
      } else if (word !== 'oh') numbers.push({ ...span, groups: [group] });
    }
    const times = repeats.get(word);
    repeat = times === undefined ? undefined : { start: index, times };
  }
  return numbers;
}

function continues({ groups }: TypedNumber, gap: string, group: string, spelled: boolean): boolean {
  const previous = groups.at(-1) ?? '';
  if (LIST_SEPARATOR.test(gap)) return group.length === previous.length && group.length <= 3;
  if (spelled && previous.length > 2) return false;
  // Six digits are a whole code, so what follows a space is another number.
  const whole = groups.length === 1 && previous.length === 6;
  const startsAnother = group.length === 6 && !(groups.length === 1 && previous.length === 4);
  return SEPARATOR.test(gap) && !(gap.includes(' ') && (whole || startsAnother));
}
