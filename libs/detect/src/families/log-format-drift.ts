import { findEach, type Detector, type Finding } from '../finding';
import type { Activity } from '../reading/activity';
import { numberOf, type Field } from '../reading/fields';
import { groupsOf } from '../reading/groups';
import { terms } from '../reading/words';

/** A healthy parser misses the odd stack trace or cut line, but not one line in twenty. */
const MIN_UNPARSED_PERCENT = 5;
/** A pipeline that itself calls it drift is believed, unless its own figure is next to nothing. */
const MIN_REPORTED_PERCENT = 1;
/** So many events alike make a format, and so many unlike them are more than an odd record. */
const MIN_EVENTS_OF_A_FORMAT = 5;

const REPORT = terms(`format drift, format change, format mismatch, schema drift, schema mismatch,
  log drift, parser drift, parser mismatch, parse error, parse failure, parse failed, parser error,
  parser failure, unparsed, malformed log, log schema change, unknown format`);
const UNPARSED = terms(`unmatched, unparsed, unparseable, unrecognized, malformed, parse error,
  parse failure, parse failed, mismatch`);
const PARSED = terms('match rate, parse rate, parse success rate, matched percent, parsed percent');
const PERCENT = terms('percent, percentage, pct');
const SHARE = terms('ratio, rate, fraction');
const TOTAL = terms('total, sampled');
const FORMER = terms('baseline, previous, usual, expected, threshold, before');
const LOST_FIELDS = terms(
  'missing fields, fields missing, removed fields, fields removed, dropped fields',
);

export const logFormatDrift: Detector = (activities) => [
  ...findEach(activities, reportedDrift),
  ...groupsOf(activities, ({ source, type, action }) =>
    JSON.stringify([source, type, action]),
  ).flatMap(changedShape),
];

function reportedDrift({ deed, fields }: Activity): string | undefined {
  const reported = REPORT.in(deed);
  const percent = unparsedPercent(fields.filter(({ name }) => !FORMER.in(name)));
  if (
    percent !== undefined &&
    percent >= (reported ? MIN_REPORTED_PERCENT : MIN_UNPARSED_PERCENT)
  ) {
    return `${Math.round(percent)}% of log lines no longer parse`;
  }
  if (fields.some(({ name, text }) => LOST_FIELDS.is(name) && !/^(0|none|false|)$/i.test(text))) {
    return 'fields have gone from the log';
  }
  return reported && percent === undefined
    ? 'the log pipeline reports a format it cannot parse'
    : undefined;
}

function unparsedPercent(fields: readonly Field[]): number | undefined {
  const figures = fields.flatMap((field) => {
    const number = numberOf(field.text);
    return number === undefined ? [] : [{ ...field, number }];
  });
  const isShare = ({ name }: Field) => PERCENT.in(name) || SHARE.in(name);
  const asPercent = ({ name, text, number }: Field & { number: number }) =>
    PERCENT.in(name) || text.endsWith('%') || number > 1 ? number : 100 * number;

  const unparsed = figures.filter(({ name }) => UNPARSED.in(name));
  const share = unparsed.find(isShare);
  if (share) return asPercent(share);
  const parsed = figures.find(({ name }) => PARSED.is(name));
  if (parsed) return 100 - asPercent(parsed);
  const total = figures.find(({ name }) => TOTAL.in(name) && !UNPARSED.in(name));
  return unparsed[0] && total?.number ? (100 * unparsed[0].number) / total.number : undefined;
}

/** One kind of event had the same fields every time, then lost most of them for good. */
function changedShape(kind: readonly Activity[]): Finding[] {
  const shapes = kind.map(({ fields }) => new Set(fields.map(({ key }) => key)));
  const [first = new Set<string>()] = shapes;
  const keepsMost = (shape: Set<string>) =>
    2 * [...shape].filter((key) => first.has(key)).length >= first.size;
  const turn = shapes.findIndex((shape) => !keepsMost(shape));
  return turn >= MIN_EVENTS_OF_A_FORMAT &&
    kind.length - turn >= MIN_EVENTS_OF_A_FORMAT &&
    !shapes.slice(turn).some(keepsMost)
    ? [
        {
          activities: kind.slice(turn),
          reason: 'these events lack most fields of the earlier ones',
        },
      ]
    : [];
}
