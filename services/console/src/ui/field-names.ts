/** Those whose own spelling would mislead. */
const LABELS = new Map([
  ['contentId', 'Content'],
  ['contentIds', 'Content'],
  ['thenContentIds', 'Later content'],
  ['personIds', 'People'],
  ['ssoSubject', 'Single sign-on'],
  ['url', 'Address'],
]);

/** A key of the API, such as `groupIds` or `dueAt`, as a label. */
export function labelOf(key: string): string {
  const words = key
    .replace(/Id(s?)$/, '$1')
    .replace(/(?<=[a-z])At$/, '')
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return LABELS.get(key) ?? words.charAt(0).toUpperCase() + words.slice(1);
}

/** What is wrong with a field, after the field's name. Items of a list count from 1. */
export function faultOfField(path: readonly PropertyKey[], message: string): string {
  const steps = path.map(String).filter(Boolean);
  const name = steps.map((step) => (/^\d+$/.test(step) ? Number(step) + 1 : labelOf(step)));
  const sentence = /[.?]$/.test(message) ? message : `${message}.`;
  if (name.length === 0) return sentence;
  const field = name.join(' ').replace(/ [A-Z]/g, (initial) => initial.toLowerCase());
  return /^(Must|Has) /.test(message)
    ? `${field} ${sentence.charAt(0).toLowerCase()}${sentence.slice(1)}`
    : `${field}: ${sentence}`;
}
