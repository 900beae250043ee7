import type { Phrases } from '../phrases';
import {
  cardCheckLabels,
  cardLabels,
  codeLabels,
  harmlessLabels,
  links,
  offers,
  passwordLabels,
  units,
} from '../wording/secrets';
import type { Words } from '../words';
import { holdsCardNumber } from './cards';
import { surroundings, type Finding, type Surroundings, type Verdict } from './finding';
import { numbersIn, type TypedNumber } from './numbers';

const DATE =
  /^(?:\d{1,2}([./-])\d{1,2}\1(?:19|20)\d\d|\d{1,2}\/\d{1,2}(?:\/\d\d)?|(?:19|20)\d\d[./-]\d\d(?:[./-]\d\d|\d\d)?)$/;
const EXPIRY = /^(?:0?[1-9]|1[0-2]) ?[/-] ?(?:20)?\d\d(?: \d{3,4})?$|^\d{3,4}$/;
const AMOUNT =
  /^\d{1,3}(?:,\d{3})+(?:\.\d\d)?$|^\d{1,3}(?:\.\d{3}){2,}$|^\d+[.,]\d\d?$|^[1-9]\d*[ .]?000$/;
const TIME_RANGE = /^\d\d?\.\d\d ?- ?\d\d?\.\d\d$/;
const YEAR = /^(?:19|20)\d\d$/;
/** A currency, a phone prefix, or the rest of an id or a link. Google's codes start with "G-". */
const ATTACHED = /(?:[$€£¥+] ?|#|\p{L}|(?<!\bG)(?<=\p{L})-|[?&]\w+=|\w\/)$/u;
const CARD_DETAILS_REACH = 60;

/** Every number in the text, judged by its shape and by what the trainee calls it. */
export function numericFindings(text: string): Finding[] {
  let cardEnd = -Infinity;
  return numbersIn(text).map((number) => {
    const { start, end, groups } = number;
    const cardDetail = start - cardEnd < CARD_DETAILS_REACH && EXPIRY.test(text.slice(start, end));
    const verdict = cardDetail ? 'card' : judge(number, text);
    if (verdict === 'card' && !cardDetail) cardEnd = end;
    return { start, end, value: groups.join(''), verdict };
  });
}

function judge(number: TypedNumber, text: string): Verdict {
  const digits = number.groups.join('');
  if (digits.length < 3) return 'harmless';
  const around = surroundings(text, number);
  if (digits.length > 10) return judgeLong(number, around);
  if (digits.length <= 4 && distance(cardCheckLabels, around.before) <= 2) return 'card';
  if (digits.length === 3) return 'harmless';

  const typed = text.slice(number.start, number.end);
  const named = namedSecret(around);
  if (units.opens(around.after) && named?.direct !== true) return 'harmless';
  if (named?.direct) return DATE.test(typed) ? 'possible' : named.kind;
  if (ATTACHED.test(text.slice(Math.max(0, number.start - 12), number.start))) return 'harmless';
  if ([DATE, AMOUNT, TIME_RANGE].some((shape) => shape.test(typed))) return 'harmless';
  if (named)
    return digits.length >= 6 && digits.length <= 8
      ? named.kind
      : YEAR.test(typed)
        ? 'harmless'
        : 'possible';
  return judgeUnnamed(digits, typed, around);
}

function judgeLong({ groups }: TypedNumber, { before }: Surroundings): Verdict {
  const calledHarmless =
    distance(harmlessLabels, before) < Math.min(3, distance(cardLabels, before));
  if (holdsCardNumber(groups)) return calledHarmless ? 'possible' : 'card';
  if (calledHarmless) return 'harmless';
  const secretNamed = [cardLabels, codeLabels, passwordLabels].some(
    (labels) => distance(labels, before) <= 3,
  );
  return secretNamed || groups.join('').length >= 15 ? 'possible' : 'harmless';
}

function judgeUnnamed(
  digits: string,
  typed: string,
  { before, after, near }: Surroundings,
): Verdict {
  const toHarmless = distance(harmlessLabels, before);
  if (toHarmless <= 3 || digits.length > 8) return 'harmless';
  if (offers.covers(near) && !YEAR.test(typed) && !/00$|^\d{3}-\d{4}$/.test(typed)) return 'code';
  if (digits.length === 6) {
    return toHarmless < Infinity || harmlessLabels.occursIn(after.slice(0, 4))
      ? 'possible'
      : 'code';
  }
  const codeMentioned = codeLabels.occursIn(near) && !YEAR.test(typed);
  return codeMentioned || /^\d{7,8}$|\p{L}/u.test(typed) ? 'possible' : 'harmless';
}

/** The kind that the nearest label names, and whether it leads straight to the number. */
function namedSecret({ before, after }: Surroundings) {
  const toCode = distance(codeLabels, before);
  const toPassword = distance(passwordLabels, before);
  const nearest = Math.min(toCode, toPassword);
  if (nearest < distance(harmlessLabels, before)) {
    const direct = nearest === 0 || (nearest <= 5 && links.closes(before));
    return { kind: toCode <= toPassword ? 'code' : 'password', direct } as const;
  }
  const namedAfter = links.opens(after) && codeLabels.occursIn(after.slice(0, 4));
  return namedAfter && distance(harmlessLabels, before) > 1
    ? ({ kind: 'code', direct: true } as const)
    : undefined;
}

/** How many words lie between the last label and the end. */
function distance(labels: Phrases, words: Words): number {
  return Math.min(...labels.spansIn(words).map(({ end }) => words.length - end));
}
