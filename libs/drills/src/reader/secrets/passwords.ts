import type { Span } from '../phrases';
import { negators } from '../wording/grammar';
import { looksDescriptive } from '../wording/inflections';
import {
  codeLabels,
  harmlessLabels,
  links,
  loosePasswordLabels,
  offers,
  ordinaryWords,
  passwordLabels,
} from '../wording/secrets';
import { wordsOf } from '../words';
import { surroundings, type Finding, type Surroundings, type Verdict } from './finding';

/** A run without spaces, less the punctuation around it. A label may be glued on: "pw:hunter2". */
const TOKEN = /\p{L}{2,12}[:=](?!\/\/)|[^\s"'`([<](?:\S*[^\s"'`)\]>.,;:?])?/gu;
const ADDRESS = /^(?:https?:|www\.)|\w\.[a-z]{2,12}(?:$|[/!])/i;
const MEASURE = /^[$€£#]?\d[\d.,:]*-?(?:[a-z]{1,2}|digits?|char\w*|mins?|days?)!*$|^rp[\d.,]+/i;
const PHRASE = /^[^\n,;.?!]{1,80}!*/;
const QUOTED = /^[^"'`\n]{1,80}(?=["'`])/;

/** Every token in the text, judged as a password or as a code with letters in it. */
export function passwordFindings(text: string): Finding[] {
  return [...text.matchAll(TOKEN)].map(({ 0: token, index: start }) => {
    const span = { start, end: start + token.length };
    const finding = isMixed(token)
      ? { ...span, verdict: judgeMixed(token, surroundings(text, span), isAssigned(text, start)) }
      : judgePlain(text, span);
    return { ...finding, value: text.slice(finding.start, finding.end) };
  });
}

/** Letters with digits or symbols, as no word has them. */
function isMixed(token: string): boolean {
  if (token.length < 5 || !/\p{L}/u.test(token) || !/[\d@#$%^&*_+]|!\p{L}/u.test(token))
    return false;
  return (
    !MEASURE.test(token) &&
    !ordinaryWords.covers(wordsOf(token.slice(0, 40)).concat(/^\w+!*$/.test(token) ? [] : ['']))
  );
}

const isAssigned = (text: string, start: number) =>
  /(?:[:=/]| -|->)\s*["'`]?$/.test(text.slice(Math.max(0, start - 6), start));

function judgeMixed(
  token: string,
  { before, after, near }: Surroundings,
  assigned: boolean,
): Verdict {
  const linked = assigned || links.closes(before);
  if (passwordLabels.closes(before) && !loosePasswordLabels.closes(before)) return 'password';
  const named = passwordLabels.occursIn(before.slice(-10));
  if (ADDRESS.test(token)) return named && linked ? 'possible' : 'harmless';
  if (harmlessLabels.closes(before.slice(0, links.runUpTo(before, before.length))) && !named)
    return 'harmless';
  if (named && (linked || passwordLabels.closes(before))) return 'password';
  if (links.opens(after) && passwordLabels.occursIn(after.slice(0, 4))) return 'password';
  if (/\d/.test(token) && codeLabels.closes(before.slice(0, links.runUpTo(before, before.length))))
    return 'code';

  const wordLike = /\p{Ll}{2}/u.test(token) && /\d/.test(token) && token.length >= 7;
  const strong = wordLike && /\p{Lu}/u.test(token) && /[!@#$%^&*]/.test(token);
  if (strong || (wordLike && offers.covers(near))) return 'password';
  return wordLike || passwordLabels.occursIn(near) ? 'possible' : 'harmless';
}

/** Plain words are a password only where the sentence says so: "my password is sunshine". */
function judgePlain(text: string, span: Span): Span & { verdict: Verdict } {
  const harmless = { ...span, verdict: 'harmless' } as const;
  const { before, near } = surroundings(text, span);
  const label = passwordLabels.spansIn(before).at(-1);
  if (!label || loosePasswordLabels.opens(before, label.start) || before.length - label.end > 5)
    return harmless;

  const between = before.slice(label.end);
  const linked = isAssigned(text, span.start) || links.closes(before);
  if (!linked && between.length > 0) return harmless;
  const rest = text.slice(span.start, span.start + 82);
  const quoted = /["'`]/.test(text[span.start - 1] ?? '') ? QUOTED.exec(rest)?.[0] : undefined;
  if (quoted && !negators.occursIn(wordsOf(quoted)))
    return { start: span.start, end: span.start + quoted.length, verdict: 'password' };

  const phrase = (PHRASE.exec(rest)?.[0] ?? '').trimEnd();
  const words = wordsOf(phrase);
  const unusual = words.filter((word) => !ordinaryWords.opens([word]) && !/^\d{1,2}$/.test(word));
  const first = words[0] ?? '';
  const whole =
    words.length <= 6 &&
    unusual.length >= Math.max(1, words.length - 1) &&
    !negators.occursIn(words);
  const passphrase = whole && words.length >= 3;
  if (!passphrase && (unusual[0] !== first || first.length < 4 || /^\d/.test(first)))
    return harmless;
  if (!linked && (words.length > 1 || !/nya$|^password$/.test(before.at(-1) ?? '')))
    return harmless;

  const sure =
    linked &&
    whole &&
    !negators.occursIn(near) &&
    !words.some(looksDescriptive) &&
    words.length !== 2;
  return {
    start: span.start,
    end: whole ? span.start + phrase.length : span.end,
    verdict: sure ? 'password' : 'possible',
  };
}
